package dev.thisway.build.minecraft;

import dev.thisway.build.Assumption;
import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.minecraft.blocks.GameVersions;
import dev.thisway.build.minecraft.legacy.FirstLitematics;
import dev.thisway.build.minecraft.legacy.Schematic;
import dev.thisway.build.spi.Format;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Minecraft's build files. All are NBT, and their keys tell them apart. */
final class MinecraftFormat implements Format {

    @Override
    public List<String> endings() {
        return List.of(".schem", ".litematic", ".nbt", TextStructures.EXTENSION);
    }

    @Override
    public boolean recognises(byte[] head) {
        return NbtFile.begins(head) || TextStructures.begins(head);
    }

    @Override
    public Build open(Path file, List<BuildOption> options) throws IOException {

        List<Assumption> rules = BlockRules.in(options);
        if (isText(file)) {
            Compound root = TextStructures.read(file);
            boolean isPacked = TextStructures.isPacked(root);
            return MinecraftBuild.guarded(
                    file,
                    () -> new MinecraftBuild(
                            file,
                            new TagStorage.Text(isPacked),
                            modern(Structure.read(isPacked ? TextStructures.unpack(root) : root)),
                            rules));
        }
        NbtFile nbt = NbtFile.read(file);
        return MinecraftBuild.guarded(file, () -> {
            if (Schematic.isIn(nbt.root())) {
                return new DialectBuild(file, nbt, Schematic.read(nbt.root()), rules);
            } else if (FirstLitematics.isOne(nbt.root())) {
                return new DialectBuild(file, nbt, OldContainer.ofFirstLitematic(nbt.root()), rules);
            }
            SavedBuild saved = read(nbt.root());
            return OldContainer.isOld(saved)
                    ? new DialectBuild(file, nbt, new OldContainer(saved), rules)
                    : new MinecraftBuild(file, new TagStorage.Binary(nbt), saved, rules);
        });
    }

    private static boolean isText(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return TextStructures.begins(in.readNBytes(HEAD_BYTES));
        }
    }

    private static SavedBuild modern(SavedBuild saved) {
        if (GameVersions.isBeforeFlattening(saved.dataVersion(), saved.states())) {
            throw new MalformedException("it is text from before Minecraft 1.13; save it as .nbt");
        }
        return saved;
    }

    static SavedBuild read(Compound root) {
        Compound body = root.get("Schematic") instanceof Compound inner ? inner : root;
        if (root.has("Regions")) {
            return Litematic.read(root);
        } else if (root.has("size")) {
            return Structure.read(root);
        } else if (body.has("Width") || body.has("BlockData")) {
            return Sponge.read(root);
        }
        throw new MalformedException(
                "it holds Minecraft data, but no build; expected a .schem, .litematic or structure");
    }
}
