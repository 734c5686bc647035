package dev.thisway.engine;

/** Which horizontal direction a conversion keeps. It always keeps up, and never makes a mirror image of the scene. */
public enum Keep {
    /** The way that an unturned camera or actor looks. */
    FORWARD,
    /** The way that an unturned model faces. */
    FRONT,
    /** North. */
    COMPASS;

    /** Returns the right, up and forward of someone who faces the kept direction. */
    public Axes axesIn(Engine engine) {
        if (this == COMPASS) {
            return Axes.from(engine.compass());
        }
        return this == FRONT ? engine.axes().facing(engine.front()) : engine.axes();
    }
}
