package dev.thisway.build.sevendays.catalog;

/** The plane that maps a block onto itself or its twin, and why it is believed. */
public record Mirroring(MirrorPlane plane, Evidence evidence) {
    public static final Mirroring DEFAULT = new Mirroring(MirrorPlane.X, Evidence.Source.DEFAULT);

    public Mirroring(MirrorPlane plane, Evidence.Source source) {
        this(plane, Evidence.of(source));
    }
}
