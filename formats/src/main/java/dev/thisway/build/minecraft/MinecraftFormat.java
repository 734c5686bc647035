package dev.thisway.build.minecraft;

import dev.thisway.build.Assumption;
import dev.thisway.build.BadInputException;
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
import java.util.zip.GZIPInputStream;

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
        HeadStart.give();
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
                            rules,
                            DataPack.in(options)));
        }
        NbtFile nbt = readTags(file);
        return MinecraftBuild.guarded(file, () -> {
            if (Schematic.isIn(nbt.root())) {
                return new DialectBuild(file, nbt, Schematic.read(nbt.root()), rules);
            } else if (FirstLitematics.isOne(nbt.root())) {
                return new DialectBuild(file, nbt, OldContainer.ofFirstLitematic(nbt.root()), rules);
            }
            SavedBuild saved = read(nbt.root());
            return OldContainer.isOld(saved)
                    ? new DialectBuild(file, nbt, new OldContainer(saved), rules)
                    : new MinecraftBuild(file, new TagStorage.Binary(nbt), saved, rules, DataPack.in(options));
        });
    }

    private static NbtFile readTags(Path file) throws IOException {
        try {
            return NbtFile.read(file);
        } catch (BadInputException e) {
            if (hasNamelessRoot(file)) {
                throw new BadInputException(
                        file,
                        "it is not in a format that thisway reads, but in another program's own, such as"
                                + " SuperiorSkyblock's; paste it into a world, and save it with WorldEdit");
            }
            throw e;
        }
    }

    /** Where the length of the root's name should begin, such a file already has the type of its first tag. */
    private static boolean hasNamelessRoot(Path file) {
        try (InputStream packed = Files.newInputStream(file);
                InputStream plain = new GZIPInputStream(packed)) {
            byte[] head = plain.readNBytes(2);
            return head.length == 2 && head[0] == 10 && head[1] > 0 && head[1] <= 12;
        } catch (IOException notGzip) {
            return false;
        }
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
