package dev.thisway.build.minecraft.commands;

import dev.thisway.build.minecraft.blocks.Landmarks;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Where a command stands as it runs, and the positions that count from there. The game takes a cell or a box by its
 * lowest corner, and on an axis that the turn reverses the lowest corner is another one. So the turned command may stand
 * one block short of the old place's image, and its relative coordinates then make up for that.
 */
final class Standpoint {
    /** Less than the game's collisions notice. */
    private static final BigDecimal STEP = new BigDecimal("0.0000001");

    private final CommandHost host;
    private final WorldTurn turn;
    private final Heading heading;

    /** The old command's axes on which the turned one stands a block short. */
    private final Set<Axis> shortOn = EnumSet.noneOf(Axis.class);

    private final PlaceInCell inCell;

    private boolean isAtFeet;

    /** The file does not tell which dimension the build is in, so one that a command names may be any other. */
    private boolean isElsewhere;

    /** A function's {@code @s} is whatever its callers selected. */
    private boolean mayRunAsStand;

    Standpoint(CommandHost host, Runner runner) {
        this(host, new Heading(host.states().turn(), runner), new PlaceInCell());
        if (runner == Runner.ENTITY) {
            moveToEntity();
        }
    }

    private Standpoint(CommandHost host, Heading heading, PlaceInCell inCell) {
        this.host = host;
        this.turn = host.states().turn();
        this.heading = heading;
        this.inCell = inCell;
    }

    Standpoint copy() {
        Standpoint copy = new Standpoint(host, new Heading(heading), new PlaceInCell(inCell));
        copy.shortOn.addAll(shortOn);
        copy.isAtFeet = isAtFeet;
        copy.isElsewhere = isElsewhere;
        copy.mayRunAsStand = mayRunAsStand;
        return copy;
    }

    /** Returns all that the images of later arguments depend on. */
    List<Object> state() {
        return List.of(shortOn, isAtFeet, isElsewhere, mayRunAsStand, inCell.state(), heading.state());
    }

    void mayRunAsStandIf(boolean condition) {
        mayRunAsStand |= condition;
    }

    boolean mayRunAsStand() {
        return mayRunAsStand;
    }

    CommandHost host() {
        return host;
    }

    Heading heading() {
        return heading;
    }

    Direction imageOf(Axis axis) {
        return turn.apply(axis.positive());
    }

    boolean reverses(Axis axis) {
        return imageOf(axis).sign() < 0;
    }

    boolean isShortOn(Axis axis) {
        return shortOn.contains(axis);
    }

    /** Gives up unless the turned command stands at the image of where the old one does. */
    void requireExact() {
        NotUnderstood.unless(shortOn.isEmpty() && !isElsewhere);
    }

    void enterDimension() {
        isElsewhere = true;
    }

    /** Goes to the dimension of an entity, which is taken to turn with the build. */
    void leaveDimension() {
        isElsewhere = false;
    }

    boolean isElsewhere() {
        return isElsewhere;
    }

    void moveToEntity() {
        shortOn.clear();
        inCell.moveToEntity();
        isAtFeet = true;
    }

    /** Returns the axes to align the turned command on. */
    String align(String axes) {
        NotUnderstood.unless(axes.matches("[xyz]{1,3}") && (turn.isUpright() || !isAtFeet));
        List<String> images = new ArrayList<>();
        for (Axis axis : Axis.values()) {
            if (axes.contains(axis.toString())) {
                if (reverses(axis) && !inCell.isOnEdge(axis, BigDecimal.ZERO)) {
                    NotUnderstood.unless(!inCell.mayBeOnEdge(axis, BigDecimal.ZERO) && shortOn.add(axis));
                }
                inCell.set(axis, BigDecimal.ZERO);
                images.add(imageOf(axis).axis().toString());
            }
        }
        return images.stream().allMatch(axes::contains)
                ? axes
                : String.join("", images.stream().sorted().toList());
    }

    /**
     * Turns the point that the command goes to.
     *
     * @param forBox whether to stop a block short, so that a selector's box can start from there
     */
    List<Coordinate> moveTo(List<Coordinate> given, boolean forBox) {
        List<Coordinate> point = centred(given);
        List<Coordinate> image = new ArrayList<>(turnPoint(given));
        shortOn.clear();
        for (Axis axis : Axis.values()) {
            Coordinate along = point.get(axis.index());
            if (forBox && reverses(axis) && !along.isLocal()) {
                int index = imageOf(axis).axis().index();
                image.set(index, image.get(index).plus(-1));
                shortOn.add(axis);
            }
        }
        inCell.moveTo(point);
        return image;
    }

    /** In a point, the game takes a whole x or z for the middle of its cell. */
    private static List<Coordinate> centred(List<Coordinate> point) {
        List<Coordinate> centred = new ArrayList<>(point);
        for (Axis axis : List.of(Axis.X, Axis.Z)) {
            Coordinate along = point.get(axis.index());
            if (along.isAbsolute() && !along.text().contains(".")) {
                centred.set(axis.index(), along.with(along.value().add(Coordinate.HALF)));
            }
        }
        return centred;
    }

    List<Coordinate> turnPoint(List<Coordinate> given) {
        List<Coordinate> image = new ArrayList<>(turnExactPoint(centred(given)));
        for (Axis axis : Axis.values()) {
            Coordinate old = given.get(axis.index());
            Axis to = imageOf(axis).axis();
            Coordinate along = image.get(to.index());
            if (along.isAbsolute() && to != Axis.Y) {
                boolean wasCell = axis != Axis.Y && !old.text().contains(".");
                BigDecimal spelled = wasCell
                        ? along.value().setScale(0, RoundingMode.FLOOR)
                        : along.value().setScale(Math.max(along.value().scale(), 1), RoundingMode.UNNECESSARY);
                image.set(to.index(), Coordinate.parse(spelled.toPlainString()));
            }
        }
        return image;
    }

    /** Turns the place of one of the {@link Landmarks}, which steps in from an edge that its block no longer owns, or back. */
    List<Coordinate> turnLandmark(List<Coordinate> given) {
        List<Coordinate> image = turnPoint(given);
        for (Axis axis : Axis.values()) {
            if (reverses(axis)
                    && (inCell.endsOnEdge(centred(given), axis, BigDecimal.ZERO)
                            || inCell.endsOnEdge(centred(given), axis, STEP))) {
                int to = imageOf(axis).axis().index();
                image.set(to, stepped(image.get(to)));
            }
        }
        return image;
    }

    private static Coordinate stepped(Coordinate along) {
        BigDecimal stepped = along.value().subtract(STEP).stripTrailingZeros();
        return along.with(stepped.setScale(Math.max(stepped.scale(), 1), RoundingMode.UNNECESSARY));
    }

    /** Turns a point whose numbers mean just what they say. */
    List<Coordinate> turnExactPoint(List<Coordinate> point) {
        return turn(point, false);
    }

    List<Coordinate> turnCell(List<Coordinate> cell) {
        return turn(cell, true);
    }

    private List<Coordinate> turn(List<Coordinate> given, boolean isCell) {
        NotUnderstood.unless(!isElsewhere);
        long locals = given.stream().filter(Coordinate::isLocal).count();
        boolean isHere = given.stream()
                .allMatch(along -> !along.isAbsolute() && along.value().signum() == 0);
        NotUnderstood.unless((locals == 0 || locals == given.size()) && (turn.isUpright() || !isAtFeet || isHere));
        if (locals > 0) {
            requireExact();
            for (Axis axis : Axis.values()) {
                if (isCell && reverses(axis)) {
                    inCell.requireOffEdges(given, axis, BigDecimal.ZERO);
                }
            }
            boolean isAhead =
                    given.get(0).value().signum() == 0 && given.get(1).value().signum() == 0;
            return isHere || (isAhead && heading.mayBeVertical()) ? given : permuted(given, heading.localTurn());
        }
        List<Coordinate> image = permuted(given, turn.orientation());
        for (Axis axis : Axis.values()) {
            Coordinate along = given.get(axis.index());
            int to = imageOf(axis).axis().index();
            boolean takesCorner =
                    reverses(axis) && isCell && (along.isAbsolute() || inCell.isOnEdge(axis, along.value()));
            int shift = along.isAbsolute() ? worldShift(given, axis) : isShortOn(axis) ? 1 : 0;
            image.set(to, image.get(to).plus(shift - (takesCorner ? 1 : 0)));
            // A tiny step finds the right block whether or not the entity stands in the middle of its own.
            if (reverses(axis)
                    && isCell
                    && !along.isAbsolute()
                    && (inCell.mayBeOnEdge(axis, along.value())
                            || inCell.mayBeOnEdge(axis, along.value().add(STEP)))) {
                image.set(to, stepped(image.get(to)));
            }
        }
        return image;
    }

    /** Returns what the turn adds to a point's absolute coordinate, once it has permuted and reversed it. */
    private int worldShift(List<Coordinate> given, Axis axis) {
        boolean isHeightOnly =
                given.get(0).prefix().equals("~") && given.get(2).prefix().equals("~");
        if (isHeightOnly && turn.isUpright()) {
            return 0;
        }
        Cell inside = host.anyInWorld().orElseThrow(NotUnderstood::new);
        int[] xyz = new int[3];
        for (Axis other : Axis.values()) {
            Coordinate along = given.get(other.index());
            boolean counts = along.isAbsolute() && !(other == Axis.Y && turn.isUpright());
            xyz[other.index()] = counts ? (int) Math.floor(along.value().doubleValue()) : inside.along(other);
        }
        Cell cell = new Cell(xyz[0], xyz[1], xyz[2]);
        Cell image = host.turnInWorld(cell).orElseThrow(NotUnderstood::new);
        return image.minus(turn.orientation().apply(cell)).along(imageOf(axis).axis()) + (reverses(axis) ? 1 : 0);
    }

    static List<Coordinate> permuted(List<Coordinate> vector, Orientation turn) {
        List<Coordinate> image = new ArrayList<>(vector);
        for (Axis axis : Axis.values()) {
            Direction to = turn.apply(axis.positive());
            image.set(to.axis().index(), vector.get(axis.index()).times(to.sign()));
        }
        return image;
    }
}
