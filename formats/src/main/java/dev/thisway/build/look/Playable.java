package dev.thisway.build.look;

import java.io.IOException;
import java.io.OutputStream;

/** A build that may have animations for a viewer to play. */
public interface Playable {
    boolean hasClips();

    /** Writes its meshes, rigs and clips as one plain .glb, which has no materials and refers to no other file. */
    void writePreview(OutputStream out) throws IOException;
}
