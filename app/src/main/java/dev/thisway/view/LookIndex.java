package dev.thisway.view;

import dev.thisway.build.Finding;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Look;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds what a finding is about in a picture. */
final class LookIndex {
    private final Appearance appearance;
    private final Map<String, List<Integer>> visibleByName = new HashMap<>();
    private final Map<Vec3, List<Integer>> partsByPosition = new HashMap<>();

    LookIndex(Appearance appearance) {
        this.appearance = appearance;
        int firstPart = appearance.looks().size() - appearance.parts().size();
        for (int number = 0; number < appearance.looks().size(); number++) {
            Look look = appearance.looks().get(number);
            if (look.body().isEmpty()) {
                continue;
            }
            if (number < firstPart) {
                visibleByName
                        .computeIfAbsent(look.name(), name -> new ArrayList<>())
                        .add(number);
            } else if (look.cause() != null) {
                Vec3 position = appearance.parts().get(number - firstPart).position();
                partsByPosition
                        .computeIfAbsent(position, point -> new ArrayList<>())
                        .add(number);
            }
        }
    }

    boolean isEmpty() {
        return appearance.looks().isEmpty();
    }

    /** Returns the blocks of a finding's name that are not exact, or else all of that name, or its first part. */
    List<Integer> of(Finding finding) {
        List<Integer> named = visibleByName.getOrDefault(finding.subject(), List.of());
        if (named.isEmpty()) {
            return partsByPosition.getOrDefault(finding.first().point(), List.of());
        }
        List<Integer> inexact = named.stream()
                .filter(number -> appearance.looks().get(number).cause() != null)
                .toList();
        return inexact.isEmpty() ? named : inexact;
    }
}
