package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import java.util.ArrayList;
import java.util.List;

/**
 * How far a model's corners lie from its mirror image, in nodes.
 *
 * @param mean is the mean of the distances from the image of a corner to the nearest corner
 * @param worst is the largest of them
 */
record PlaneFit(double mean, double worst) {
    /** Half a pixel of the usual texture. No handle or screen is so slight. */
    private static final double SLIP = 1 / 32.0;

    /** A model that would end further than this from its image has left its place, as a radiator its wall. */
    private static final double MOST_SHIFT = 1 / 4.0;

    /** Corners nearer than this count as one, or a round knob would outweigh the back of its chair. */
    private static final double APART = 3 / 16.0;

    /** Keeps the time in proportion to the size of a large mesh. */
    private static final int MOST_SAMPLES = 2000;

    /** Measures in a plane through the node's centre or the model's own, if that is near, whichever suits it better. */
    static PlaneFit of(MeshVertices model, Orientation mirror) {
        List<Cell> points = model.sorted();
        Cell centre = new Cell(model.middle(Axis.X), model.middle(Axis.Y), model.middle(Axis.Z));
        PlaneFit inPlace = about(Cell.ORIGIN, points, mirror);
        if (distance(mirror.apply(centre), List.of(centre)) > MOST_SHIFT) {
            return inPlace;
        }
        PlaneFit centred = about(centre, points, mirror);
        return inPlace.mean <= centred.mean ? inPlace : centred;
    }

    /** Measures in a plane through the node's centre. */
    static PlaneFit inPlace(MeshVertices model, Orientation mirror) {
        return about(Cell.ORIGIN, model.sorted(), mirror);
    }

    private static PlaneFit about(Cell centre, List<Cell> points, Orientation mirror) {
        List<Cell> spread = new ArrayList<>();
        double sum = 0;
        double worst = 0;
        for (int i = 0; i < points.size(); i += 1 + points.size() / MOST_SAMPLES) {
            Cell point = points.get(i);
            double distance = distance(mirror.apply(point.minus(centre)).plus(centre), points);
            worst = Math.max(worst, distance);
            if (distance(point, spread) > APART) {
                spread.add(point);
                sum += distance;
            }
        }
        return new PlaneFit(sum / spread.size(), worst);
    }

    private static double distance(Cell from, List<Cell> points) {
        long least = Long.MAX_VALUE;
        for (Cell point : points) {
            long x = (long) point.x() - from.x();
            long y = (long) point.y() - from.y();
            long z = (long) point.z() - from.z();
            least = Math.min(least, x * x + y * y + z * z);
        }
        return Math.sqrt((double) least) / MeshVertices.PER_NODE;
    }

    /** Returns whether the model differs from its image by no more than a slip of its maker's hand. */
    boolean isTrue() {
        return worst <= SLIP;
    }

    boolean isClearlyBetterThan(PlaneFit other) {
        return 2 * mean < other.mean;
    }
}
