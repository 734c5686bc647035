package dev.thisway.view;

import dev.thisway.build.UsageException;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Conversion;
import dev.thisway.engine.Engine;
import dev.thisway.engine.EulerConvention;
import dev.thisway.engine.Keep;
import dev.thisway.engine.RollException;
import dev.thisway.engine.RotationForm;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import dev.thisway.text.EngineText;
import dev.thisway.text.Kind;
import dev.thisway.text.Pasted;
import dev.thisway.text.Placement;
import dev.thisway.text.value.Decimals;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Answers the Convert view. */
final class ConvertAnswers {
    private static final int MOST_BYTES_A_CHARACTER = 3;
    private static final int DECIMALS = 4;

    private ConvertAnswers() {}

    static List<Map<String, Object>> engines() {
        return Engine.all().stream().map(ConvertAnswers::describe).toList();
    }

    private static Map<String, Object> describe(Engine engine) {
        List<Map<String, Object>> fields = engine.euler().fields().stream()
                .map(field -> Map.<String, Object>of(
                        "name", field.name(), "axis", field.axis().axis().index()))
                .toList();
        String convention = (engine.axes().isRightHanded() ? "right" : "left") + "-handed; right "
                + engine.axes().right() + ", up " + engine.axes().up() + ", forward "
                + engine.axes().forward() + "; " + engine.unit().name();
        return Map.of(
                "name", engine,
                "fields", fields,
                "axes", new ViewAxes(engine.axes()).coordinateAxes(),
                "convention", convention,
                "formula", engine.euler().toFormula());
    }

    /** Reads the body as the text of the engine {@code from}. Three values of {@code angle} replace its rotation. */
    static Map<String, Object> convert(Request request) throws IOException {
        Engine engine = Engine.parse(request.text("from"));
        EngineText source = EngineText.of(engine);
        String text = request.bodyText(MOST_BYTES_A_CHARACTER * EngineText.LONGEST);
        boolean hasAngles = !request.all("angle").isEmpty();
        Pasted pasted =
                hasAngles && text.isBlank() ? new Pasted(List.of(Placement.NOTHING), List.of()) : source.read(text);
        Placement placement = chosen(pasted, source, text, request);
        Map<String, Object> answer = new LinkedHashMap<>();
        if (hasAngles) {
            placement = placement.withRotation(engine.euler().toRotation(angles(request), AngleUnit.DEGREES));
            answer.put("text", write(source, placement));
        }
        Rotation rotation = placement.toTransform().rotation();
        answer.put("isAmbiguous", pasted.isAmbiguous() && !hasAngles);
        answer.put("kinds", placement.kinds());
        answer.put("notes", pasted.notes());
        answer.put("angles", ViewAxes.numbers(engine.euler().toAngles(rotation, AngleUnit.DEGREES)));
        answer.put("frame", new ViewAxes(engine.axes()).frame(rotation.toMatrix(), engine.axes()));
        answer.put(
                "vectors",
                ViewAxes.frameInGame(rotation.toMatrix(), engine.axes()).stream()
                        .map(ConvertAnswers::shown)
                        .toList());
        answer.put("forms", forms(placement, engine, request));
        return answer;
    }

    private static Placement chosen(Pasted pasted, EngineText source, String text, Request request) {
        return pasted.isAmbiguous()
                ? source.read(text, choice(request, "kind", Kind.class).orElse(Kind.ROTATION))
                        .only()
                : pasted.only();
    }

    /** Angles that an engine cannot hold are kept as a quaternion. */
    private static String write(EngineText source, Placement placement) {
        try {
            return source.write(placement);
        } catch (RollException e) {
            return source.write(placement, RotationForm.QUATERNION);
        }
    }

    private static Vec3 angles(Request request) {
        List<String> angles = request.all("angle");
        if (angles.size() != 3 || !angles.stream().allMatch(angle -> angle.matches("-?\\d{1,9}(\\.\\d+)?"))) {
            throw new UsageException("expected three angles in degrees, got " + angles);
        }
        double[] degrees = angles.stream().mapToDouble(Double::parseDouble).toArray();
        return new Vec3(degrees[0], degrees[1], degrees[2]);
    }

    private static List<String> shown(Vec3 vector) {
        return ViewAxes.numbers(vector).stream()
                .map(number -> Decimals.fixed(number, DECIMALS))
                .toList();
    }

    private static List<Map<String, Object>> forms(Placement placement, Engine from, Request request) {
        Keep keep = choice(request, "keep", Keep.class).orElse(Keep.FORWARD);
        Optional<RotationForm> form = choice(request, "form", RotationForm.class);
        List<Map<String, Object>> forms = new ArrayList<>();
        for (Engine to : Engine.all()) {
            Conversion conversion = from.to(to).keeping(keep);
            forms.add(formIn(EngineText.of(to), placement.convertedBy(conversion), form));
        }
        return forms;
    }

    private static Map<String, Object> formIn(EngineText target, Placement result, Optional<RotationForm> form) {
        try {
            String text = target.write(result, form.orElse(target.usualForm(result)));
            return Map.of("engine", target.engine(), "text", text, "remarks", remarks(target, result));
        } catch (RollException e) {
            return Map.of("engine", target.engine(), "refusal", String.valueOf(e.getMessage()));
        }
    }

    /** Editors show degrees, whatever their text has. */
    private static List<String> remarks(EngineText target, Placement result) {
        List<String> remarks = new ArrayList<>();
        if (result.position() != null) {
            remarks.add("unit: " + target.engine().unit().name());
        }
        if (result.rotation() != null && target.engine().euler().support() == EulerConvention.Support.FULL) {
            remarks.add("degrees: " + target.describe(result.rotation()));
        }
        return remarks;
    }

    private static <T extends Enum<T>> Optional<T> choice(Request request, String name, Class<T> type) {
        String word = request.text(name);
        Optional<T> found = Stream.of(type.getEnumConstants())
                .filter(value -> value.toString().toLowerCase(Locale.ROOT).equals(word))
                .findFirst();
        if (found.isEmpty() && !word.isEmpty()) {
            throw new UsageException(name + ": expected one of " + List.of(type.getEnumConstants()) + ", got " + word);
        }
        return found;
    }
}
