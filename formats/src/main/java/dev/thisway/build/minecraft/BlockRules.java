package dev.thisway.build.minecraft;

import dev.thisway.build.Assumption;
import dev.thisway.build.BadInputException;
import dev.thisway.build.BuildOption;
import dev.thisway.build.UsageException;
import dev.thisway.build.minecraft.rules.Rule;
import dev.thisway.build.minecraft.rules.RuleBook;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A user's rules for modded blocks and entities. Each line is what one {@link Assumption} would say. */
public final class BlockRules implements BuildOption {
    /** Rules for every block of a large mod pack are a hundredth of this. */
    private static final int MOST_BYTES = 10_000_000;

    private final List<Assumption> assumptions;

    private BlockRules(List<Assumption> assumptions) {
        this.assumptions = assumptions;
    }

    /**
     * Reads lines of {@code GLOB = RULE}, with comments after a {@code #}.
     *
     * @throws BadInputException if a line is no rule
     */
    public static BlockRules read(Path file) throws IOException {
        if (Files.isDirectory(file) || Files.size(file) > MOST_BYTES) {
            throw new BadInputException(file, "expected a text file of at most " + MOST_BYTES + " bytes");
        }
        try {
            return parse(Files.readString(file));
        } catch (CharacterCodingException e) {
            throw new BadInputException(file, "it is not UTF-8 text; save it as that");
        } catch (UsageException e) {
            throw new BadInputException(file, String.valueOf(e.getMessage()));
        }
    }

    /**
     * Reads rules from text.
     *
     * @throws UsageException if a line is no rule
     */
    public static BlockRules parse(String text) {
        List<Assumption> assumptions = new ArrayList<>();
        List<String> lines =
                text.replace("\uFEFF", "").replace('\u00A0', ' ').lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).split("#", -1)[0].strip();
            try {
                if (!line.isEmpty()) {
                    assumptions.add(parseLine(line));
                }
            } catch (UsageException e) {
                throw new UsageException("line " + (i + 1) + ": " + e.getMessage());
            }
        }
        return new BlockRules(assumptions);
    }

    private static Assumption parseLine(String line) {
        if (!RuleBook.LINE.matcher(line).matches()) {
            throw new UsageException("expected a rule such as 'mymod:*_casing = cube', got '" + line + "'");
        }
        Assumption assumption = Assumption.parse(line);
        check(assumption);
        return assumption;
    }

    /** Throws {@link UsageException} if an assumption's value is no rule. */
    static void check(Assumption assumption) {
        Rule.parse(assumption.value());
    }

    /** Gathers the rules among a build's options. Single assumptions outrank files. */
    public static List<Assumption> in(List<BuildOption> options) {
        List<Assumption> all = new ArrayList<>(BuildOption.all(options, Assumption.class));
        for (BlockRules rules : BuildOption.all(options, BlockRules.class)) {
            all.addAll(rules.assumptions);
        }
        return all;
    }
}
