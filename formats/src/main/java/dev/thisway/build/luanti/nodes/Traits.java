package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What {@code rules.txt} says of how a node works. That file explains each trait. */
public final class Traits {
    public static final Traits NONE = new Traits(List.of());

    /**
     * A metadata field that says on which side a door is hinged.
     *
     * @param bits are toggled by a mirror
     * @param onlyIfSet is true where the node's name tells the side as long as the field has no value
     */
    public record HingeField(String name, int bits, boolean onlyIfSet) {}

    /** A metadata field that holds a heading, counter-clockwise. */
    public record HeadingField(String name, int stepsPerTurn) {}

    @Nullable
    LuantiCause upright;

    @Nullable
    LuantiCause tipped;

    @Nullable
    LuantiCause unmatched;

    @Nullable
    NodeSupport mount;

    boolean artwork;
    boolean unsureFront;
    boolean turnsOnMount;
    boolean freestanding;
    boolean askew;
    boolean spansCorner;
    boolean twoHeadings;
    boolean working;
    boolean onlyListens;
    boolean carriesSignals;
    Symmetry acts = Symmetry.ALL;
    Symmetry compass = Symmetry.ALL;
    List<Integer> toggles = List.of();
    private boolean pairedInputs;
    private boolean forksLeft;
    private boolean unread;
    private boolean hingeInMetadata;
    private boolean anyParam2;
    private @Nullable String offsetField;
    private @Nullable HingeField hingeField;
    private @Nullable HeadingField headingField;
    private final List<String> words;

    /** Reads words of the form {@code trait} or {@code trait:value}. */
    Traits(List<String> words) {
        this.words = words;
        for (String word : words) {
            List<String> parts = new ArrayList<>(List.of(word.split(":", -1)));
            set(parts.remove(0), parts);
        }
    }

    private void set(String trait, List<String> values) {
        switch (trait) {
            case "upright" -> upright = LuantiCause.valueOf(constantName(values));
            case "tipped" -> tipped = LuantiCause.valueOf(constantName(values));
            case "unmatched" -> unmatched = LuantiCause.valueOf(constantName(values));
            case "mount" -> mount = NodeSupport.valueOf(constantName(values));
            case "artwork" -> artwork = true;
            case "unsure-front" -> unsureFront = true;
            case "turns-on-mount" -> turnsOnMount = true;
            case "freestanding" -> freestanding = true;
            case "askew" -> askew = true;
            case "spans-corner" -> spansCorner = true;
            case "two-headings" -> twoHeadings = true;
            case "forks-left" -> forksLeft = true;
            case "unread" -> unread = true;
            case "hinge-in-metadata" -> hingeInMetadata = true;
            case "any-param2" -> anyParam2 = true;
            case "offset-field" -> offsetField = values.get(0);
            case "working" -> working = true;
            case "only-listens" -> onlyListens = true;
            case "carries-signals" -> carriesSignals = true;
            case "paired-inputs" -> pairedInputs = true;
            case "toggles" -> toggles = values.stream().map(Integer::valueOf).toList();
            case "acts" -> acts = TurnNames.symmetry(values.get(0));
            case "compass" -> compass = TurnNames.symmetry(values.get(0));
            case "hinge-field" ->
                hingeField = new HingeField(values.get(0), Integer.parseInt(values.get(1)), values.contains("if-set"));
            case "heading-field" -> headingField = new HeadingField(values.get(0), Integer.parseInt(values.get(1)));
            default -> throw new IllegalArgumentException("there is no trait " + trait);
        }
    }

    private static String constantName(List<String> values) {
        return values.get(0).toUpperCase(Locale.ROOT);
    }

    /** Returns these traits for a wallmounted node that stands upright by itself. */
    Traits standingFree() {
        List<String> more = new ArrayList<>(words);
        if (!freestanding) {
            more.add("freestanding");
        }
        if (upright == null) {
            more.add("upright:upright");
        }
        return new Traits(more);
    }

    /** Returns these traits for a model that does not show which way it faces. */
    Traits withUnsureFront() {
        List<String> more = new ArrayList<>(words);
        more.add("unsure-front");
        return new Traits(more);
    }

    public Optional<HingeField> hingeField() {
        return Optional.ofNullable(hingeField);
    }

    public Optional<HeadingField> headingField() {
        return Optional.ofNullable(headingField);
    }

    /** Returns whether it is a gate that remembers its left and right inputs, which a mirror exchanges. */
    public boolean hasPairedInputs() {
        return pairedInputs;
    }

    /** Returns whether it is a rail on which a cart that cannot go straight on tries its left first. */
    public boolean forksLeft() {
        return forksLeft;
    }

    /** Returns whether it is a door that opens one way round unless its metadata says otherwise. */
    public boolean hasHingeInMetadata() {
        return hingeInMetadata;
    }

    /** Returns whether it ignores param2, although another version of it has a heading there. */
    public boolean takesAnyParam2() {
        return anyParam2;
    }

    /** Returns whether it has code that no rule accounts for, and that may work by its sides or by the compass. */
    public boolean isUnread() {
        return unread;
    }

    /** Returns the metadata field that holds the way from the node to another, along the world's axes. */
    public Optional<String> offsetField() {
        return Optional.ofNullable(offsetField);
    }

    /** Returns the param2 that a click gives a door whose {@code toggles} are listed. A short list repeats. */
    int toggled(int param2) {
        int code = param2 % 32 % 24;
        int place = code % toggles.size();
        return code - place + toggles.get(place);
    }

    List<String> words() {
        return words;
    }
}
