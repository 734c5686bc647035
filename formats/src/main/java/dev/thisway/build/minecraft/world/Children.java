package dev.thisway.build.minecraft.world;

import dev.thisway.build.io.nbt.Compound;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Lists of compounds in a world. The games 1.14 and 1.15 save some empty ones as arrays of longs. */
final class Children {
    private Children() {}

    static List<Compound> of(Compound owner, String key) {
        return isEmptyArray(owner.get(key)) ? List.of() : owner.children(key);
    }

    static Compound update(Compound owner, String key, UnaryOperator<Compound> change) {
        return isEmptyArray(owner.get(key)) ? owner : owner.updateChildren(key, change);
    }

    static boolean isEmptyArray(@Nullable Object tag) {
        return tag instanceof long[] longs && longs.length == 0;
    }
}
