package dev.thisway.bench.convert;

import dev.thisway.space.Quaternion;
import dev.thisway.space.Rotation;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** A table of random quaternions, with every digit. */
public final class Poses {
    private Poses() {}

    public static Path write(Path file, int rows) throws IOException {
        Random random = new Random(1);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("qx,qy,qz,qw\n");
            for (int row = 0; row < rows; row++) {
                Quaternion q = Rotation.random(random).toQuaternion();
                out.write(q.x() + "," + q.y() + "," + q.z() + "," + q.w() + "\n");
            }
        }
        return file;
    }
}
