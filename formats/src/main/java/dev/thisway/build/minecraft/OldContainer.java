package dev.thisway.build.minecraft;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.Watch;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.ChestHalves;
import dev.thisway.build.minecraft.blocks.Comparators;
import dev.thisway.build.minecraft.blocks.GameVersions;
import dev.thisway.build.minecraft.blocks.OldChests;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.dialect.DialectBlocks;
import dev.thisway.build.minecraft.dialect.DialectFile;
import dev.thisway.build.minecraft.entities.BlockEntityTurner;
import dev.thisway.build.minecraft.entities.Entity;
import dev.thisway.build.minecraft.entities.EntityTurner;
import dev.thisway.build.minecraft.entities.Site;
import dev.thisway.build.minecraft.legacy.FirstLitematics;
import dev.thisway.build.minecraft.legacy.NamedStates;
import dev.thisway.build.minecraft.legacy.OldContents;
import dev.thisway.build.minecraft.legacy.OldData;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A structure or Litematica schematic from before 1.13. It is laid out as today's are, but has the old states and data.
 *
 * @param wrapped the file's own tags, if it is of Litematica's first version
 */
record OldContainer(SavedBuild saved, @Nullable Compound wrapped) implements DialectFile {
    OldContainer(SavedBuild saved) {
        this(saved, null);
    }

    static OldContainer ofFirstLitematic(Compound root) {
        return new OldContainer(Litematic.read(FirstLitematics.unwrap(root)), root);
    }

    static boolean isOld(SavedBuild saved) {
        // The first structures have a "version" of their own, and no data version.
        boolean isFirstKind = saved instanceof Structure && saved.root().has("version") && saved.dataVersion() == 0;
        return !(saved instanceof Sponge)
                && saved.dataVersion() < GameVersions.FLATTENING
                && GameVersions.isBeforeFlattening(
                        isFirstKind || saved.states().stream().anyMatch(NamedStates::isOld)
                                ? OldContents.V1_12
                                : saved.dataVersion(),
                        saved.states());
    }

    @Override
    public String format() {
        return saved.format() + ", from before 1.13";
    }

    @Override
    public Map<String, Object> extent() {
        return saved.extent();
    }

    @Override
    public List<Part> parts() {
        return saved.parts().stream()
                .map(part -> new Part(new DialectBlocks<>(part.blocks(), NamedStates.INSTANCE), part.lowest()))
                .toList();
    }

    @Override
    public int blockEntityCount() {
        return saved.blockEntityCount();
    }

    @Override
    public List<Entity> entities() {
        return saved.placedEntities();
    }

    @Override
    public OldContainer turned(StateTurner states, Tally tally) {
        SavedBuild turned = saved.turned(new BuildTurn(states, tally, true));
        return new OldContainer(turned, wrapped == null ? null : FirstLitematics.wrap(turned.toRoot()));
    }

    @Override
    public Compound toRoot() {
        return wrapped == null ? saved.toRoot() : wrapped;
    }

    static Blocks<BlockState> turn(Blocks<BlockState> blocks, StateTurner states, Tally tally) {
        return new DialectBlocks<>(blocks, NamedStates.INSTANCE)
                .turned(states, tally)
                .blocks();
    }

    static ChestHalves chestHalves(Blocks<BlockState> blocks, StateTurner states) {
        Blocks<BlockState> decoded = new DialectBlocks<>(blocks, NamedStates.INSTANCE).decoded();
        return OldChests.halvesIn(List.of(new Comparators.Part(decoded, Cell.ORIGIN)), states.turn());
    }

    static EntityTurner entityTurner(StateTurner states, Site site, Tally tally) {
        return new EntityTurner(states, site, tally) {
            @Override
            public Entity apply(Entity entity) {
                return new OldData(states, site, tally).turn(entity);
            }
        };
    }

    static BlockEntityTurner blockEntityTurner(StateTurner states, Site site, Tally tally) {
        return new BlockEntityTurner(states, site, tally) {
            /** Today's rules do not know which of the old tags are oriented. */
            @Override
            public @Nullable Watch watchFor(BlockState block) {
                return null;
            }

            @Override
            public Compound apply(BlockState block, Compound data, Cell cell, Cell image) {
                return new OldData(states, site, tally)
                        .turn(NamedStates.INSTANCE.decode(block).state(), data, cell, image);
            }
        };
    }
}
