package dev.thisway.build.minecraft.commands;

import dev.thisway.cube.Axis;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * How far into its cell the old command stands, where that is known. It tells whether a place lies on a block's edge,
 * and gives up where that depends on which way the command looks.
 */
final class PlaceInCell {
    /** Bounds the work for a long chain of local steps. Steps with three decimals cannot reach more. */
    private static final int MOST_PLACES = 1000;

    private final Map<Axis, BigDecimal> places = new EnumMap<>(Axis.class);

    /** After local steps of whole blocks, a place holds only if the command looked along an axis. */
    private final Set<Axis> afterWholeSteps = EnumSet.noneOf(Axis.class);

    /** After any other local step, any offset may end on an edge. */
    private final Set<Axis> afterPartSteps = EnumSet.noneOf(Axis.class);

    /**
     * After going to an entity, the places that may hold if it stands in the middle of its block and looks along an axis,
     * as summoned ones do.
     */
    private final Map<Axis, Set<BigDecimal>> ifCentred = new EnumMap<>(Axis.class);

    /** Starts in the middle of a block. */
    PlaceInCell() {
        for (Axis axis : Axis.values()) {
            set(axis, Coordinate.HALF);
        }
    }

    PlaceInCell(PlaceInCell other) {
        other.places.forEach((axis, place) -> places.put(axis, fractionOf(place).stripTrailingZeros()));
        afterWholeSteps.addAll(other.afterWholeSteps);
        afterPartSteps.addAll(other.afterPartSteps);
        ifCentred.putAll(other.ifCentred);
    }

    /** Returns all that the images of later arguments depend on. Copies that differ by whole blocks agree in it. */
    List<Object> state() {
        return List.of(places, afterWholeSteps, afterPartSteps, ifCentred);
    }

    private static BigDecimal fractionOf(BigDecimal place) {
        return place.subtract(place.setScale(0, RoundingMode.FLOOR));
    }

    void set(Axis axis, BigDecimal place) {
        places.put(axis, place);
        ifCentred.remove(axis);
        afterWholeSteps.remove(axis);
        afterPartSteps.remove(axis);
    }

    void moveToEntity() {
        places.clear();
        afterPartSteps.clear();
        ifCentred.put(Axis.X, Set.of(Coordinate.HALF));
        ifCentred.put(Axis.Z, Set.of(Coordinate.HALF));
    }

    void moveTo(List<Coordinate> point) {
        boolean isWhole = point.stream().map(Coordinate::value).allMatch(Coordinate::isWhole);
        for (Axis axis : Axis.values()) {
            Coordinate along = point.get(axis.index());
            if (along.isAbsolute()) {
                set(axis, along.value());
            } else if (along.isLocal()) {
                (isWhole ? afterWholeSteps : afterPartSteps).add(axis);
                ifCentred.computeIfPresent(axis, (key, from) -> reached(from, stepsOf(point)));
            } else {
                ifCentred.computeIfPresent(axis, (key, from) -> reached(from, List.of(along.value())));
                places.computeIfPresent(axis, (key, place) -> place.add(along.value()));
            }
        }
    }

    private static Set<BigDecimal> reached(Set<BigDecimal> from, List<BigDecimal> steps) {
        Set<BigDecimal> reached = new TreeSet<>();
        for (BigDecimal place : from) {
            for (BigDecimal step : steps) {
                reached.add(fractionOf(place.add(step)).stripTrailingZeros());
            }
        }
        NotUnderstood.unless(reached.size() <= MOST_PLACES);
        return reached;
    }

    /** Any of a local point's numbers may count along an axis, in either sense. */
    private static List<BigDecimal> stepsOf(List<Coordinate> local) {
        return local.stream()
                .flatMap(step -> Stream.of(step.value(), step.value().negate()))
                .toList();
    }

    boolean isOnEdge(Axis axis, BigDecimal offset) {
        BigDecimal place = places.get(axis);
        if (place == null) {
            return false;
        }
        boolean isOnEdge = Coordinate.isWhole(place.add(offset));
        NotUnderstood.unless(!afterPartSteps.contains(axis) && !(isOnEdge && afterWholeSteps.contains(axis)));
        return isOnEdge;
    }

    /** Tells whether an offset ends on an edge if the entity that it counts from stands in the middle of its block. */
    boolean mayBeOnEdge(Axis axis, BigDecimal offset) {
        boolean isOnEdge = ifCentred.getOrDefault(axis, Set.of()).stream()
                .anyMatch(place -> Coordinate.isWhole(place.add(offset)));
        NotUnderstood.unless(!(isOnEdge && afterPartSteps.contains(axis)));
        return isOnEdge;
    }

    /** Tells whether a point lies so far short of an edge. */
    boolean endsOnEdge(List<Coordinate> point, Axis axis, BigDecimal gap) {
        Coordinate along = point.get(axis.index());
        if (along.isAbsolute()) {
            return Coordinate.isWhole(along.value().add(gap));
        } else if (!along.isLocal()) {
            BigDecimal offset = along.value().add(gap);
            return isOnEdge(axis, offset) || mayBeOnEdge(axis, offset);
        }
        requireOffEdges(point, axis, gap);
        return false;
    }

    /** Gives up if a local point may lie so far short of an edge. */
    void requireOffEdges(List<Coordinate> local, Axis axis, BigDecimal gap) {
        for (BigDecimal step : stepsOf(local)) {
            NotUnderstood.unless(!isOnEdge(axis, gap.add(step)) && !mayBeOnEdge(axis, gap.add(step)));
        }
    }
}
