package dev.thisway.build.sevendays;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Facts;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.UsageException;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.io.Aside;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Drawable;
import dev.thisway.build.sevendays.survey.Survey;
import dev.thisway.build.spi.FileNames;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.build.spi.Provenance;
import dev.thisway.build.spi.Tally;
import dev.thisway.build.spi.TurnResult;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import dev.thisway.sevendays.BlockRotation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ForkJoinTask;

/** A prefab of version 13 or later, with its companion files. */
public final class Prefab implements Build, Drawable {
    static final Compass COMPASS = Compass.Y_UP_Z_NORTH;

    private final Path source;
    private final Tts tts;
    private final Companions companions;
    private final List<BuildOption> options;

    Prefab(Path source, Tts tts, Companions companions, List<BuildOption> options) {
        this.source = source;
        this.tts = tts;
        this.companions = companions;
        this.options = List.copyOf(options);
    }

    public Size size() {
        return tts.header().size();
    }

    /** Returns a block's name, such as {@code woodShapes:ramp}. A multi-block is air in all cells but its anchor. */
    public String nameAt(Cell cell) {
        return companions.names().nameOf(tts.idAt(tts.grid().indexOf(cell)));
    }

    public BlockRotation rotationAt(Cell cell) {
        return tts.word().rotation(tts.blocks().stateAt(tts.grid().indexOf(cell)));
    }

    @Override
    public Facts describe() {
        return PrefabFacts.describe(name(), tts, companions, new PrefabBlockTypes(tts, companions.names(), options));
    }

    @Override
    public TurnedBuild turn(Moves moves) throws BadInputException {
        Orientation turn = Blocks.orientationOf(moves, COMPASS);
        ForkJoinTask<Optional<byte[]>> turningIndoors =
                Aside.start(() -> companions.indoors().flatMap(file -> IndoorCells.turned(file, tts.grid(), turn)));
        Tally tally = new Tally();
        PrefabBlockTypes types = new PrefabBlockTypes(tts, companions.names(), options);
        BlockTurner turner = new BlockTurner(turn, tts.word(), types, companions.names());
        TtsTurn ttsTurn = new TtsTurn(tts, turn, turner);
        Tts turned = ttsTurn.apply(tally);
        Optional<PrefabXml> settings = companions.settings();
        if (settings.isPresent()) {
            settings = Optional.of(new PrefabXmlTurn(
                            settings.get(), StreetTile.of(name(), settings.get()), tts.header(), ttsTurn, tally)
                    .apply());
        }
        Optional<byte[]> indoors = turningIndoors.join();
        if (indoors.isEmpty() && companions.indoors().isPresent()) {
            tally.note(
                    "the .ins file does not fit the prefab and is left out; saving in the prefab editor makes a new one");
        }
        PrefabFacts.addNotes(tts, companions, options, turner, tally);
        NameTable names = companions.names().with(turner.addedNames());
        Companions files = new Companions(names, settings, indoors, companions.signs(), List.of());
        Facts summary = Facts.ofTurn(turn, COMPASS)
                .with("size", turned.header().size())
                .with("old corner", turn.applyWithin(size(), Cell.ORIGIN));
        Prefab result = new Prefab(source, turned, files, options);
        return TurnResult.of(
                result,
                PrefabFacts.withFront(summary, name(), tts.header(), files),
                tally.toReport(),
                Provenance.of(SevenDaysProfile.GAME, source),
                result::encode);
    }

    @Override
    public Appearance appearance(Moves moves) {
        NameTable names = companions.names();
        return PrefabLooks.of(
                tts, names, new PrefabBlockTypes(tts, names, options), Blocks.orientationOf(moves, COMPASS));
    }

    int version() {
        return tts.header().version();
    }

    Map<String, Long> countByName() {
        return tts.blocks().countBy(word -> companions.names().nameOf(tts.word().id(word)));
    }

    void addTo(Survey survey) {
        survey.add(tts.grid(), tts.blocks(), tts.word(), companions.names()::nameOf);
    }

    private OutputFiles encode(Path target, Tally tally) {
        Path main = mainFileFor(target);
        Tts named = companions.signs().isPresent() ? withSignsOf(FileNames.stem(main)) : tts;
        OutputFiles files = OutputFiles.of(main, out -> TtsCodec.write(named, out));
        companions.addTo(files, main, tally);
        return files;
    }

    /** The game names the library in a prefab's signs file after the prefab, and each sign names its library. */
    private Tts withSignsOf(String newName) {
        PositionedRecords entities = tts.tileEntities();
        return tts.withTileEntities(entities.changed(number -> TileEntities.isComposite(entities.bytesOf(number))
                ? new CompositeEntity(entities.bytesOf(number)).withLibrary(name(), newName)
                : entities.bytesOf(number)));
    }

    private String name() {
        return FileNames.stem(source);
    }

    private Path mainFileFor(Path target) {
        String ending = FileNames.extension(target);
        if (ending.isEmpty()) {
            return target.resolveSibling(target.getFileName() + PrefabFormat.EXTENSION);
        }
        if (!ending.equals(PrefabFormat.EXTENSION)
                && (Companion.isOne(target) || !ending.equals(FileNames.extension(source)))) {
            throw new UsageException("a prefab's name ends in " + PrefabFormat.EXTENSION + ", got " + target);
        }
        return target;
    }
}
