package dev.thisway.build.luanti;

import dev.thisway.build.Place;
import dev.thisway.build.luanti.nodes.LuantiCause;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.util.Arrays;

/** A schematic's probabilities. The low seven bits run from never to always, and the top bit forces placement. */
final class Chances {
    static final byte NEVER = 0;
    static final byte ALWAYS = 127;
    static final int FORCE = 128;

    private Chances() {}

    static boolean isForced(byte chance) {
        return (chance & FORCE) != 0;
    }

    /** A chance of 1 is never, too. */
    static boolean isEver(byte chance) {
        return (chance & ALWAYS) > 1;
    }

    static byte[] always(int count) {
        byte[] chances = new byte[count];
        Arrays.fill(chances, ALWAYS);
        return chances;
    }

    /** Reports the layers that are not always placed. They have no force bit: anything above 127 is always. */
    static void reportOptionalLayers(byte[] layers, Tally tally) {
        for (int y = 0; y < layers.length; y++) {
            if (Byte.toUnsignedInt(layers[y]) < ALWAYS) {
                tally.add(LuantiCause.LAYERS.cause(), "optional layers", 1, Place.named("y = " + y));
            }
        }
    }

    static byte[] turnLayers(byte[] layers, Orientation turn, Size turnedSize, Tally tally) {
        int up = turn.element(Axis.Y, Axis.Y);
        if (up == 0) {
            reportOptionalLayers(layers, tally);
            return always(turnedSize.y());
        }
        byte[] turned = new byte[layers.length];
        for (int y = 0; y < layers.length; y++) {
            turned[up > 0 ? y : layers.length - 1 - y] = layers[y];
        }
        return turned;
    }
}
