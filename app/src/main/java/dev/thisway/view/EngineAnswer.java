package dev.thisway.view;

import dev.thisway.engine.Axes;
import dev.thisway.engine.Engine;
import dev.thisway.engine.EulerConvention;
import java.util.List;

/**
 * An engine's conventions.
 *
 * @param axes where its x, y and z point on the page
 * @param orders the Euler orders that can be chosen for it
 */
record EngineAnswer(
        String name, List<FieldAnswer> fields, List<List<Double>> axes, String convention, List<String> orders)
        implements Answer {
    private static final List<String> ORDERS = List.of("XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX");

    /** One of its angles, and the axis that it turns about, from 0 to 2. */
    record FieldAnswer(String name, int axis) implements Answer {}

    static List<EngineAnswer> all() {
        return Engine.all().stream().map(EngineAnswer::of).toList();
    }

    private static EngineAnswer of(Engine engine) {
        Axes axes = engine.axes();
        String convention =
                (axes.isRightHanded() ? "right" : "left") + "-handed; right " + axes.right() + ", up " + axes.up()
                        + ", forward " + axes.forward() + "; " + engine.unit().name();
        return new EngineAnswer(
                engine.name(),
                engine.euler().fields().stream()
                        .map(field -> new FieldAnswer(
                                field.name(), field.axis().axis().index()))
                        .toList(),
                new ViewAxes(axes).coordinateAxes(),
                convention,
                engine.euler().support() == EulerConvention.Support.NO_ROLL ? List.of() : ORDERS);
    }
}
