package dev.thisway.build.luanti.nodes;

import dev.thisway.build.io.Bundled;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names that common APIs give to a shape in any material, as listed in {@code lookalikes.txt}. */
public final class Lookalikes {
    /** Longer than any real node name, and short enough that trying each ending is quick. */
    private static final int LONGEST_NAME = 200;

    private record Family(Pattern start, String model, List<String> evidence) {}

    private static final List<Family> FAMILIES = Bundled.words(Lookalikes.class, "lookalikes.txt").stream()
            .map(words -> new Family(Pattern.compile(words.get(0)), words.get(1), words.subList(2, words.size())))
            .toList();

    /** Each of the build's names, up to the first underscore after its mod. */
    private final Set<String> firstWords = new HashSet<>();

    public Lookalikes(Collection<String> namesInBuild) {
        for (String name : namesInBuild) {
            int end = name.indexOf('_', name.indexOf(':') + 1);
            firstWords.add(end < 0 ? name : name.substring(0, end));
        }
    }

    /** Returns the names that the node could have in the models' material, likeliest first. Few of them exist. */
    List<String> modelsFor(String name) {
        List<String> models = new ArrayList<>();
        if (name.length() > LONGEST_NAME) {
            return models;
        }
        for (Family family : FAMILIES) {
            Matcher start = family.start.matcher(name);
            if (start.lookingAt() && isBorneOut(family, name.substring(0, name.indexOf(':')))) {
                for (int end = name.indexOf('_', start.end()); end >= 0; end = name.indexOf('_', end + 1)) {
                    models.add(family.model + name.substring(end));
                }
                models.add(family.model);
            }
        }
        return models;
    }

    private boolean isBorneOut(Family family, String mod) {
        return family.evidence.isEmpty()
                || family.evidence.stream().anyMatch(word -> firstWords.contains(word.replace("MOD", mod)));
    }
}
