package dev.thisway.cli;

import dev.thisway.build.UsageException;
import dev.thisway.build.sevendays.BlockFacts;
import dev.thisway.build.sevendays.GameDirectory;
import dev.thisway.code.Code;
import dev.thisway.code.CodeSystem;
import dev.thisway.code.Match;
import dev.thisway.cube.Box;
import dev.thisway.cube.Move;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import dev.thisway.sevendays.BlockRotation;
import dev.thisway.sevendays.BlockWord;
import dev.thisway.sevendays.MultiBlock;
import dev.thisway.sevendays.SymmetryType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** The options of {@code thisway code} that say more about the block, most of them for 7 Days to Die. */
final class BlockOptions {
    private static final Option BLOCK = Command.valued(
            "block", "NAME", "7dtd: keep to the rotations that this block allows, and mirror as it does.");
    private static final Option GAME_DIR = Command.valued("game-dir", "DIR", "7dtd: look the block up in this game.");
    private static final Option WORD =
            Command.flag("word", "7dtd: the value is a block's 32 bits, with the rotation in bits 16-20.");
    private static final Option SYMMETRY = Command.valued(
            "symmetry",
            "TYPE",
            "7dtd: how the block mirrors, by the game's type 1 (left and right; the default) to 4.");
    private static final Option SIZE =
            Command.valued("size", "X,Y,Z", "7dtd: show the cells that a multi-block covers.");
    private static final Option OR_IDENTITY =
            Command.flag("or-identity", "Take a number that the system lacks as the unturned block.");

    static final List<Option> ALL = List.of(BLOCK, GAME_DIR, WORD, SYMMETRY, SIZE, OR_IDENTITY);

    private final boolean isWord;
    private final @Nullable SymmetryType symmetry;
    private final @Nullable BlockFacts block;
    private final @Nullable String size;
    private final boolean orIdentity;
    private int word;

    BlockOptions(Arguments arguments) throws IOException {
        isWord = arguments.has(WORD);
        symmetry = arguments.has(SYMMETRY) ? SymmetryType.of(arguments.number(SYMMETRY, 1, 4)) : null;
        block = arguments.has(BLOCK) ? lookUp(arguments) : null;
        size = arguments.value(SIZE).orElse(null);
        orIdentity = arguments.has(OR_IDENTITY);
        if (arguments.has(GAME_DIR) && block == null) {
            throw new UsageException("--game-dir needs --block");
        }
    }

    private static BlockFacts lookUp(Arguments arguments) throws IOException {
        String name = arguments.required(BLOCK);
        Optional<BlockFacts> found = arguments.has(GAME_DIR)
                ? BlockFacts.of(name, GameDirectory.read(Path.of(arguments.required(GAME_DIR))))
                : BlockFacts.of(name);
        return found.orElseThrow(() -> new UsageException("--block: there is no block or shape called '" + name
                + "'; names are as in blocks.xml and shapes.xml, and a mod's need --game-dir"));
    }

    void check(CodeSystem system, boolean hasValue) {
        boolean sevenDays = system == CodeSystem.SEVEN_DAYS || system == CodeSystem.SEVEN_DAYS_WIKI;
        if (!sevenDays
                && (isWord
                        || (symmetry != null && symmetry != SymmetryType.LEFT_RIGHT)
                        || size != null
                        || block != null)) {
            throw new UsageException("--block, --word, --symmetry and --size are for 7dtd and 7dtd-wiki");
        }
        if (!hasValue && (isWord || size != null)) {
            throw new UsageException("--word and --size need a value");
        }
    }

    /** Returns those of some codes that the block allows. */
    List<Code> allowedAmong(List<Code> codes, CodeSystem system) {
        if (block == null) {
            return codes;
        }
        List<Code> allowed = codes.stream()
                .filter(system.allowed(block.allowedRotations())::contains)
                .toList();
        if (allowed.isEmpty()) {
            throw new UsageException("--block: it allows none of those values");
        }
        return allowed;
    }

    Orientation ownMirror(Moves moves) {
        if (block == null || symmetry != null || !mirrors(moves)) {
            return (symmetry == null ? SymmetryType.LEFT_RIGHT : symmetry).mirror();
        }
        return block.ownMirror()
                .orElseThrow(
                        () -> new UsageException("--block: it is not known how this block mirrors; give --symmetry"));
    }

    private static boolean mirrors(Moves moves) {
        return moves.steps().stream().filter(Move.Mirror.class::isInstance).count() % 2 == 1;
    }

    Code parse(CodeSystem system, String value) {
        if (!isWord) {
            boolean isNumber = orIdentity && value.matches("-?\\d{1,9}");
            return isNumber ? system.decodeOrIdentity(Integer.parseInt(value)) : system.parse(value);
        }
        String digits = value.strip().toLowerCase(Locale.ROOT);
        try {
            word = digits.startsWith("0x")
                    ? Integer.parseUnsignedInt(digits.substring(2), 16)
                    : digits.startsWith("-") ? Integer.parseInt(digits) : Integer.parseUnsignedInt(digits);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("a block word is a number of 32 bits; got '" + value + "'", e);
        }
        if (BlockWord.CURRENT.isChild(word)) {
            throw new IllegalArgumentException("that word is a further cell of a multi-block, and has no rotation");
        }
        return system.decodeOrIdentity(BlockWord.CURRENT.rotation(word).index());
    }

    /** Returns what these options add to the account of a result. */
    Map<String, Object> describe(Code before, Moves moves, Match match) {
        Map<String, Object> facts = new LinkedHashMap<>();
        Code after = match.code();
        boolean sevenDays = after.system() == CodeSystem.SEVEN_DAYS || after.system() == CodeSystem.SEVEN_DAYS_WIKI;
        if (block != null && sevenDays) {
            facts.put(
                    "allowed", after.system().allowed(block.allowedRotations()).contains(after));
        }
        if (block != null && mirrors(moves)) {
            facts.put("block", block.twin());
        }
        if (isWord && sevenDays) {
            int turned = BlockWord.CURRENT.withRotation(word, new BlockRotation(after.value()));
            facts.put("word", Integer.toUnsignedLong(turned));
        }
        if (size != null) {
            if (!sevenDays || before.isDiagonal() || after.isDiagonal()) {
                throw new UsageException("--size needs a rotation of 7dtd that is square to the grid, 0 to 23");
            }
            MultiBlock extent = new MultiBlock(parseSize(size));
            Box cells = extent.footprint(after.toOrientation());
            facts.put("size", cells.size());
            facts.put("lowest_cell", cells.min());
            Orientation turn = squareTurn(moves, before);
            if (turn.isMirror()) {
                facts.put(
                        "anchor_shift",
                        extent.anchorShift(before.toOrientation().then(turn), after.toOrientation()));
            }
        }
        return facts;
    }

    private static Orientation squareTurn(Moves moves, Code code) {
        try {
            return moves.toOrientation(code.system().compass());
        } catch (IllegalArgumentException e) {
            throw new UsageException("--size: " + e.getMessage());
        }
    }

    private static Size parseSize(String text) {
        if (!text.strip().matches("[1-9]\\d{0,3}([ ,x]+[1-9]\\d{0,3}){2}")) {
            throw new UsageException("--size: expected three sides from 1 to 9999, as in 3,2,1; got '" + text + "'");
        }
        String[] sides = text.strip().split("[ ,x]+", -1);
        return new Size(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]), Integer.parseInt(sides[2]));
    }
}
