package dev.thisway.view;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.engine.Axes;
import dev.thisway.engine.Engine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.util.List;
import java.util.stream.Stream;

/** Takes a game's directions to those in which the page draws, which are three.js's. */
record ViewAxes(Axes game) {
    static List<Double> numbers(Vec3 vector) {
        return List.of(vector.x(), vector.y(), vector.z());
    }

    List<Double> of(Vec3 direction) {
        return numbers(Matrix3.from(game.to(Engine.THREEJS.axes())).times(direction));
    }

    /** Returns where the game's x, y and z point. */
    List<List<Double>> coordinateAxes() {
        return Stream.of(Axis.values())
                .map(axis -> of(Vec3.from(axis.positive())))
                .toList();
    }

    /** Returns where the right, up and back of a turned thing point. */
    List<List<Double>> frame(Matrix3 turn, Axes own) {
        return frameInGame(turn, own).stream().map(this::of).toList();
    }

    static List<Vec3> frameInGame(Matrix3 turn, Axes own) {
        return Stream.<Direction>of(own.right(), own.up(), own.forward().opposite())
                .map(side -> turn.times(Vec3.from(side)))
                .toList();
    }
}
