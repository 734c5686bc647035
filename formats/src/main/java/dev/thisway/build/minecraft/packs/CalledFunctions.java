package dev.thisway.build.minecraft.packs;

import dev.thisway.build.Advice;
import dev.thisway.build.Cause;
import dev.thisway.build.Suggestion;
import dev.thisway.build.spi.Tally;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges the functions that one build calls. They are not turned with it, so a call is right only if every command that
 * it can reach is its own image. A function is judged once for each way that it starts, which ends most cycles.
 */
public final class CalledFunctions {
    /** Where a function stands and looks as it begins. Equal starts give every command the same image. */
    public interface Start {
        /** Returns what is not exact in a command that is its own image, and nothing for any other command. */
        Optional<List<Cause>> causesIfUnchanged(String command);
    }

    private record Call(String id, Start start) {}

    /** Bounds the work for one build at a few seconds, also where a cycle never starts in the same way twice. */
    private static final int MOST_STEPS = 200_000;

    private static final int MOST_NOTES = 3;
    private static final int MOST_SHOWN = 70;

    private final Path file;
    private final List<Path> named;
    private final int dataVersion;
    private @Nullable List<Pack> packs;

    private final Map<Call, Optional<List<Cause>>> verdicts = new HashMap<>();
    private final Map<String, Boolean> predicates = new HashMap<>();
    private final Set<Call> reached = new HashSet<>();
    private final Deque<Call> unjudged = new ArrayDeque<>();
    private int steps;

    private final Set<String> packsRead = new TreeSet<>();
    private final Set<String> obstacles = new LinkedHashSet<>();
    private boolean isAnyMissing;

    /** The named packs count besides those around the file. */
    public CalledFunctions(Path file, List<Path> named, int dataVersion) {
        this.file = file;
        this.named = named;
        this.dataVersion = dataVersion;
    }

    /** Returns what is not exact in a call of a function or a tag, or nothing if the call is not known to be right. */
    public Optional<List<Cause>> judge(String name, Start start) {
        Call call = new Call(Functions.idOf(name), start);
        if (!reached.isEmpty()) {
            // A function makes this call, and the call that led to it answers for both.
            reach(call);
            return Optional.of(List.of());
        }
        return verdicts.computeIfAbsent(call, this::judgeAllFrom);
    }

    /** Tells whether the function that is being judged names a predicate which no turn changes. */
    public boolean isPlainPredicate(String name) {
        return !reached.isEmpty() && predicates.computeIfAbsent(Functions.idOf(name), this::readsAsPlain);
    }

    private boolean readsAsPlain(String id) {
        try {
            List<String> texts = textsOf(Pack.Kind.PREDICATE, id);
            return !texts.isEmpty() && texts.stream().allMatch(Predicates::isPlain);
        } catch (IOException e) {
            return false;
        }
    }

    private static String shown(String text) {
        String start = text.length() > MOST_SHOWN ? text.substring(0, MOST_SHOWN) + "..." : text;
        return start.replaceAll("[^ -~]", "?");
    }

    private void reach(Call call) {
        if (reached.add(call)) {
            unjudged.add(call);
        }
    }

    private Optional<List<Cause>> judgeAllFrom(Call first) {
        Set<Cause> causes = new LinkedHashSet<>();
        reach(first);
        try {
            while (!unjudged.isEmpty()) {
                Call call = unjudged.remove();
                String obstacle = obstacleIn(call, causes);
                if (obstacle != null) {
                    obstacles.add("the function " + shown(call.id) + " " + obstacle);
                    return Optional.empty();
                }
            }
            return Optional.of(List.copyOf(causes));
        } finally {
            reached.clear();
            unjudged.clear();
            closePacks();
        }
    }

    private @Nullable String obstacleIn(Call call, Set<Cause> causes) {
        List<String> texts;
        try {
            texts = call.id.startsWith("#")
                    ? textsOf(Pack.Kind.TAG, call.id.substring(1))
                    : textsOf(Pack.Kind.FUNCTION, call.id);
        } catch (IOException e) {
            return "cannot be read from within its data pack";
        }
        if (texts.isEmpty()) {
            isAnyMissing = true;
            return "was not found";
        }
        for (String text : texts) {
            for (String command : commandsIn(call.id, text)) {
                if (++steps > MOST_STEPS) {
                    return "is past the limit of " + MOST_STEPS + " commands for one build";
                }
                Optional<List<Cause>> found = call.start.causesIfUnchanged(command);
                if (found.isEmpty()) {
                    return command.startsWith("$") ? "is a macro" : "may need turning too, at: " + shown(command);
                }
                causes.addAll(found.get());
            }
        }
        return null;
    }

    private List<String> commandsIn(String id, String text) {
        return id.startsWith("#")
                ? Functions.membersOf(text).stream()
                        .map(member -> "function " + member)
                        .toList()
                : Functions.commandsIn(text, dataVersion);
    }

    /** Which pack prevails is the world's choice, so all their texts count. */
    private List<String> textsOf(Pack.Kind kind, String id) throws IOException {
        if (packs == null) {
            packs = Stream.concat(PackSearch.around(file).stream(), named.stream())
                    .map(path -> path.toAbsolutePath().normalize())
                    .distinct()
                    .map(Pack::new)
                    .toList();
        }
        List<String> texts = new ArrayList<>();
        for (Pack pack : packs) {
            if (texts.addAll(pack.textsOf(kind, id))) {
                packsRead.add(pack.path().toString());
            }
        }
        return texts;
    }

    private void closePacks() {
        for (Pack pack : packs == null ? List.<Pack>of() : packs) {
            try {
                pack.close();
            } catch (IOException ignored) {
                // It was only read, so nothing is lost.
            }
        }
    }

    /** Says which packs were read, and what stopped the first few calls. */
    public void report(Tally tally) {
        packsRead.forEach(pack -> tally.note("functions were read from the data pack " + pack));
        obstacles.stream().limit(MOST_NOTES).forEach(tally::note);
        if (isAnyMissing) {
            tally.advise(new Advice(
                    "To check the functions that its commands call, give",
                    List.of(new Suggestion("datapack", "PACK")),
                    List.of()));
        }
    }
}
