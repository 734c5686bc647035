package dev.thisway.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the zip holds beside the launcher. */
@DisabledOnOs(OS.WINDOWS)
class ZipIT {
    private static Shell shell;
    private static Path tool;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws Exception {
        shell = new Shell(folder);
        tool = shell.unpackAs("tool");
    }

    private static List<String> matches(String regex, Path file) throws Exception {
        return Pattern.compile(regex)
                .matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void theNoticesListExactlyTheBundledLibraries() throws Exception {
        List<String> bundled = new ArrayList<>(matches("(\\S+:\\S+):jar:", Path.of("target/libraries.txt")));
        // These are copied into the jars, and so are no dependencies of theirs.
        bundled.addAll(List.of("org.webjars.npm:three"));
        assertThat(matches("(?m)^\\| `(\\S+:\\S+)` \\|", tool.resolve("THIRD-PARTY.md")))
                .containsExactlyInAnyOrderElementsOf(bundled);
    }

    @Test
    void theNoticesPointToEveryLicenceAndToNoOther() throws Exception {
        assertThat(matches("`licences/(\\S+)`", tool.resolve("THIRD-PARTY.md")))
                .hasSameElementsAs(shell.output("ls tool/licences").lines().toList());
        assertThat(tool.resolve("licences/Apache-2.0")).content().contains("Version 2.0", "END OF TERMS");
        assertThat(tool.resolve("LICENSE")).hasSameTextualContentAs(Shell.ROOT.resolve("LICENSE"));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            co,                         convert code
            turn house.mts --al,        --allow --all-turns
            turn --game mine,           minetest_game mineclonia
            turn --cw '',               x y z
            convert --to un,            unity unreal
            code 7,                     7dtd 7dtd-wiki
            code facedir 7 --to r,      roblox
            """)
    void bashCompletes(String typed, String offered) throws Exception {
        assertThat(completions(typed)).containsExactlyInAnyOrder(offered.split(" "));
    }

    @Test
    void fileNamesAreLeftToTheShell() throws Exception {
        assertThat(completions("turn --cw y ''")).isEmpty();
        assertThat(shell.output(". tool/lib/completion.bash; complete -p thisway"))
                .contains("-o default");
    }

    private static List<String> completions(String typed) throws Exception {
        return shell.output("""
                        . tool/lib/completion.bash
                        COMP_WORDS=(thisway %s)
                        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                        _thisway || :
                        printf '%%s' "${COMPREPLY[*]}" | tr ' ' '\\n'
                        """.formatted(typed)).lines().toList();
    }
}
