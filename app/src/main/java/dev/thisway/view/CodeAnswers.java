package dev.thisway.view;

import dev.thisway.build.UsageException;
import dev.thisway.code.Code;
import dev.thisway.code.CodeSystem;
import dev.thisway.code.Match;
import dev.thisway.engine.Axes;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Answers the Codes view. */
final class CodeAnswers {
    private CodeAnswers() {}

    static List<CodeSystem> systems() {
        return List.of(CodeSystem.values());
    }

    /** Describes every code of a {@code system}, and how to step through the set {@code among}. */
    static List<Map<String, Object>> chart(Request request) {
        CodeSystem system = CodeSystem.named(request.text("system"));
        List<Code> allowed = request.text("among").isBlank() ? system.all() : system.parseSet(request.text("among"));
        if (allowed.isEmpty()) {
            throw new UsageException(system + " has no value in that set");
        }
        return system.all().stream().map(code -> describe(code, allowed)).toList();
    }

    private static Map<String, Object> describe(Code code, List<Code> allowed) {
        CodeSystem system = code.system();
        Axes world = Axes.from(system.compass());
        return Map.of(
                "text", code.toText(),
                "label", code.label().equals(code.toText()) ? "" : code.label(),
                "top", system.compass().nameOf(code.top()),
                "front", code.facing(),
                "isMirror", code.isMirror(),
                "frame", new ViewAxes(world).frame(code.toMatrix(), world.facing(system.front())),
                "isAllowed", allowed.contains(code),
                "next", code.next(allowed).toText(),
                "previous", code.previous(allowed).toText(),
                "others",
                        Stream.of(CodeSystem.values())
                                .filter(other -> other != system)
                                .map(other -> describe(code.to(other)))
                                .toList());
    }

    private static Map<String, Object> describe(Match match) {
        return Map.of(
                "system", match.code().system(),
                "text", match.code().toText(),
                "isLoss", match.isLoss(),
                "quality", match.quality().name().toLowerCase(Locale.ROOT));
    }
}
