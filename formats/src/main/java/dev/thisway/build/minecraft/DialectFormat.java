package dev.thisway.build.minecraft;

import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.minecraft.bedrock.BedrockStructure;
import dev.thisway.build.minecraft.legacy.Schematic;
import dev.thisway.build.spi.Format;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;

/** The files of other editions. Only Bedrock's can be told by their first bytes; {@link MinecraftFormat} tells the rest. */
final class DialectFormat implements Format {
    @Override
    public List<String> endings() {
        return List.of(Schematic.EXTENSION, BedrockStructure.EXTENSION);
    }

    @Override
    public boolean recognises(byte[] head) {
        return BedrockStructure.begins(head);
    }

    @Override
    public Build open(Path file, List<BuildOption> options) throws IOException {
        NbtFile nbt = NbtFile.read(file, ByteOrder.LITTLE_ENDIAN);
        return MinecraftBuild.guarded(
                file, () -> new DialectBuild(file, nbt, BedrockStructure.read(nbt.root()), BlockRules.in(options)));
    }
}
