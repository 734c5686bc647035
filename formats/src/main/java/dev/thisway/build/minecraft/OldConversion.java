package dev.thisway.build.minecraft;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Palette;
import dev.thisway.build.io.Packing;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.minecraft.bedrock.BedrockStructure;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.GameVersions;
import dev.thisway.build.minecraft.dialect.DialectFile;
import dev.thisway.build.minecraft.legacy.OldContents;
import dev.thisway.build.minecraft.legacy.Schematic;
import dev.thisway.build.spi.FileNames;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.build.spi.Tally;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes a build from before 1.13 in one of today's formats. */
final class OldConversion {
    private static final List<String> TARGETS = List.of(Sponge.EXTENSION, Litematic.EXTENSION, Structure.EXTENSION);

    private static final String FORGE = "ForgeDataVersion";

    /** The version that Litematica for 1.12 writes. */
    private static final int OLD_LITEMATIC = 4;

    private OldConversion() {}

    /** Returns the endings under which a file can be written. */
    static List<String> endingsFor(DialectFile saved) {
        if (saved instanceof BedrockStructure) {
            return List.of(BedrockStructure.EXTENSION);
        }
        return saved instanceof Schematic
                ? Stream.concat(Stream.of(Schematic.EXTENSION), TARGETS.stream())
                        .toList()
                : TARGETS;
    }

    /** Returns what to write, or nothing if the name asks for no other format. */
    static Optional<OutputFiles> of(DialectFile saved, Path target, Tally tally) {
        String wanted = FileNames.extension(target);
        if (!TARGETS.contains(wanted)) {
            return Optional.empty();
        } else if (saved instanceof Schematic schematic) {
            return Optional.of(convert(schematic.contents(tally), new Credits("", "", "", 0), target, tally));
        } else if (saved instanceof OldContainer container
                && !container.saved().extension().equals(wanted)) {
            Contents own = Contents.of(withoutVersions(container.saved()), tally);
            OldContents old =
                    new OldContents(own.blocks(), own.blockEntities(), own.entities(), own.corner(), own.world());
            return Optional.of(convert(old, own.credits(), target, tally));
        }
        return Optional.empty();
    }

    /** These two only say how old the file is, unless Forge lists the versions of mods too. */
    private static SavedBuild withoutVersions(SavedBuild saved) {
        Compound root = saved.toRoot().without("version");
        return MinecraftFormat.read(root.child(FORGE).without("minecraft").size() == 0 ? root.without(FORGE) : root);
    }

    private static OutputFiles convert(OldContents old, Credits credits, Path target, Tally tally) {
        String wanted = FileNames.extension(target);
        Tally losses = new Tally();
        OldContents result = old.upgraded(losses);
        int version = GameVersions.V1_13_2;
        // The game upgrades a structure of any age. Litematica begins with 1.12, and a Sponge schematic with 1.13.
        boolean holdsOld = wanted.equals(Structure.EXTENSION)
                || (wanted.equals(Litematic.EXTENSION) && old.dataVersion() == OldContents.V1_12);
        if (holdsOld && !losses.toReport().findings().isEmpty()) {
            result = old.settled();
            version = old.dataVersion();
            tally.note("it keeps the states and data of 1.12, which the game upgrades as it loads them");
        } else {
            tally.include(losses.toReport()).note("it has the states of 1.13");
        }
        Contents contents = new Contents(
                withVoidFirst(result.blocks()),
                result.blockEntities(),
                result.entities(),
                result.corner(),
                result.world(),
                credits,
                version);
        Compound root = FormatConversion.rootOf(contents, wanted, target, tally);
        if (wanted.equals(Litematic.EXTENSION) && version < GameVersions.FLATTENING) {
            root = root.with("Version", OLD_LITEMATIC);
        }
        return OutputFiles.of(
                target, new NbtFile(wanted.equals(Sponge.EXTENSION) ? "Schematic" : "", root, Packing.GZIP)::writeTo);
    }

    /** Gives the blocks the palette that contents have: the void, and then each state that is used, once. */
    private static Blocks<BlockState> withVoidFirst(Blocks<BlockState> blocks) {
        Palette<BlockState> palette = new Palette<>(List.of(Contents.VOID));
        int[] places = new int[blocks.palette().size()];
        for (Blocks.StateCount<BlockState> use : blocks.census()) {
            short place = palette.add(use.state())
                    .orElseThrow(() -> new MalformedException("it has too many distinct block states"));
            places[blocks.numberAt(use.first())] = Short.toUnsignedInt(place);
        }
        return blocks.renumbered(palette.states(), places);
    }
}
