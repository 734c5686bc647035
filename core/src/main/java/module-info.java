import org.jspecify.annotations.NullMarked;

/** The geometry beneath thisway. Values are immutable, vectors are columns, and rotations are active. */
@NullMarked
@SuppressWarnings("module") // The formats are compiled after the core.
module dev.thisway.core {
    requires static transitive org.jspecify;

    exports dev.thisway.bulk;
    exports dev.thisway.code;
    exports dev.thisway.cube;
    exports dev.thisway.engine;
    exports dev.thisway.roblox;
    exports dev.thisway.space;
    exports dev.thisway.xna;
    exports dev.thisway.luanti;
    exports dev.thisway.sevendays;
    exports dev.thisway.rig to
            dev.thisway.formats;
}
