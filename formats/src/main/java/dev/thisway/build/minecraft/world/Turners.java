package dev.thisway.build.minecraft.world;

import dev.thisway.build.Place;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.GameVersions;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.commands.Runner;
import dev.thisway.build.minecraft.entities.BlockEntityTurner;
import dev.thisway.build.minecraft.entities.Entity;
import dev.thisway.build.minecraft.entities.EntityTurner;
import dev.thisway.build.minecraft.entities.Site;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import dev.thisway.space.Vec3;
import java.util.function.UnaryOperator;

/** The rules that schematics use, applied within one chunk or file of a world. */
final class Turners {
    private static final String COMMAND = "Command";

    private final Workbench bench;
    private final LandTurn turn;
    private final Tally tally;
    private final Signals signals;
    private final Rules.Version version;
    private final Site site;
    private final NamedPlaces namedPlaces;
    private final Commands commands;

    Turners(Workbench bench, String dimension, int dataVersion, Signals signals, Tally tally) {
        this.bench = bench;
        this.turn = bench.turns().of(dimension);
        this.tally = tally;
        this.signals = signals;
        this.version = bench.rules().of(dataVersion, signals.readsShelves());
        this.site = Commands.siteOf(turn);
        this.namedPlaces = new NamedPlaces(turn, bench, tally);
        this.commands = new Commands(version.states(), turn, bench.turns(), namedPlaces, bench.namedDimensions());
    }

    LandTurn turn() {
        return turn;
    }

    StateTurner states() {
        return version.states();
    }

    Tally tally() {
        return tally;
    }

    FramedMaps framedMaps() {
        return bench.framedMaps();
    }

    Commands commands() {
        return commands;
    }

    Palettes palettes() {
        return version.palettes();
    }

    boolean hasCorrected() {
        return namedPlaces.hasCorrected();
    }

    Compound blockEntity(BlockState block, Compound data, Cell cell) {
        noteCall(data, runnerOf(block));
        bench.resaved().addFrom(data);
        BlockEntityTurner turner = new BlockEntityTurner(version.states(), site, tally);
        Compound turned = turnData(data, given -> turner.apply(block, given, cell, turn.apply(cell)));
        return acrossDimensions(block.name(), cell, data, turned);
    }

    /** Turns all but its {@code Pos}, which the caller sets. */
    Compound entity(Entity entity) {
        noteCall(entity.data(), Runner.ENTITY);
        boolean isRead = !signals.frames().isEmpty() && signals.frames().contains(entity.anchor());
        StateTurner states =
                bench.rules().of(version.states().dataVersion(), isRead).states();
        EntityTurner turner = new EntityTurner(states, site, tally);
        Compound turned = turnData(
                entity.data(),
                given -> turner.apply(byItsAnchor(Entity.of(given))).data());
        return acrossDimensions(entity.id(), Coordinates.cellOf(entity.position()), entity.data(), turned);
    }

    private Runner runnerOf(BlockState block) {
        boolean isLevel = Sides.HORIZONTAL.stream()
                .anyMatch(side -> side == Sides.named(block.properties().getOrDefault("facing", "")));
        return isLevel && version.states().dataVersion() >= GameVersions.V1_20
                ? Runner.LEVEL_BLOCK
                : Runner.OTHER_BLOCK;
    }

    private void noteCall(Compound data, Runner runner) {
        bench.noteNamesIn(data.text(COMMAND));
        FunctionCall call = FunctionCall.in(data.text(COMMAND));
        if (call.isMade() && !turn.isNone()) {
            bench.callers().add(call.callee(), new Caller(runner, "").after(call), commands);
        }
    }

    private Compound turnData(Compound data, UnaryOperator<Compound> turner) {
        if (turn.isNone()) {
            return data;
        }
        FunctionCall call = FunctionCall.in(data.text(COMMAND));
        return turner.apply(data.update(COMMAND, String.class, command -> call.withStandIn()))
                .update(COMMAND, String.class, call::restoredIn);
    }

    /** The game hangs a painting by its anchor. Old versions saved a position that may disagree with that. */
    private static Entity byItsAnchor(Entity entity) {
        Cell offset = entity.anchorOffset();
        if (offset.equals(Cell.ORIGIN)) {
            return entity;
        }
        Vec3 corner = Vec3.from(entity.anchor().plus(offset));
        return Entity.of(
                entity.data().with("Pos", Coordinates.listLike(entity.data().get("Pos"), corner)));
    }

    private Compound acrossDimensions(String id, Cell cell, Compound before, Compound turned) {
        Compound corrected = namedPlaces.correct(turned);
        if (!namedPlaces.hasCrossingCommand()) {
            String command = before.text(COMMAND);
            // What the world's other commands name is not all known until every chunk is read.
            if (command.contains(" at ") && commands.dependsOnDimension(command, NamedDimensions.in(command))) {
                tally.add(WorldCauses.DIMENSIONS, id, 1, Place.of(cell));
            }
            return corrected;
        }
        tally.add(Causes.COMMANDS, id, 1, Place.of(cell));
        return namedPlaces.crosses(before.text(COMMAND)) ? corrected.with(COMMAND, before.text(COMMAND)) : corrected;
    }
}
