package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;

/** Something about a node that can be turned and compared: its boxes, its mesh or its faces. */
interface Figure {
    /** Returns whether this, turned about the node's centre, is the other. */
    boolean mapsOnto(Figure other, Orientation turn);

    default Symmetry symmetry() {
        return Symmetry.where(turn -> mapsOnto(this, turn));
    }
}
