package dev.thisway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.commons.cli.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArgumentsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            trun a.mts                            | unknown command 'trun'; did you mean turn?
            house.mts                             | unknown command 'house.mts'
            turn a.mts --miror x                  | unknown option '--miror'; did you mean --mirror?
            turn a.mts --CW=y                     | did you mean --cw or --ccw?
            turn a.mts --cw y --all               | did you mean --all-turns or --allow?
            turn a.mts --cw y -x                  | unknown option '-x'
            turn a.mts --cw y -o --forse          | --output needs PATH
            turn a.mts --cw --force               | --cw needs AXIS[:DEGREES]
            turn a.mts --cw y -o b.mts -o c.mts   | give --output only once
            turn a.mts --cw y --game minecraft    | --game: expected one of [minetest_game, voxelibre, mineclonia]
            turn a.mts -old.mts --cw y            | write ./-old.mts if it is a file
            turn -house.mts --cw y                | unknown option '-house.mts'
            turn a.mts --cw y -force              | unknown option '-force'; did you mean --force?
            turn a.mts --cw y --force=false       | unknown option '--force=false'; did you mean --force?
            turn --cw y                           | name a FILE
            inspect a.mts b.mts                   | expected one FILE, got 'a.mts' 'b.mts'
            convert --to unity 1 2 3              | --from ENGINE is missing
            code                                  | name a SYSTEM
            view --port eighty                    | --port: expected 0 to 65535, got eighty
            """)
    void aWrongWordIsNamed(String line, String message) {
        Run.of(line).assertFails(Failure.WRONG_USAGE, message);
    }

    @Test
    void valuesMayBeginWithAMinusAndKeepTheirQuotes() {
        List<String> words =
                List.of("-1,0,0", "--move", "-1,2,3", "--cw=-90", "-.5", "--mirror", "\"x\"", "-", "--", "--cw");
        Arguments arguments = Arguments.parse(MoveOptions.ALL, words);
        assertThat(arguments.operands()).containsExactly("-1,0,0", "-.5", "-", "--cw");
        assertThat(arguments.uses(MoveOptions.ALL)).map(Option::getValue).containsExactly("-1,2,3", "-90", "\"x\"");
    }

    @Test
    void afterAnEqualsSignAnyValueWillDo() {
        Option output = Command.output("PATH", "");
        assertThat(Arguments.parse(List.of(output), List.of("--output=--a.mts", "-o=b.mts"))
                        .values(output))
                .containsExactly("--a.mts", "b.mts");
    }

    @Test
    void helpNamesEveryOptionWithinTheScreen() {
        for (Command command : Main.COMMANDS) {
            String help = Run.of(command.name() + " --help").answer();
            assertThat(help).contains(Arguments.namesOf(command.options()));
            assertThat(Run.of("help " + command.name()).answer()).isEqualTo(help);
            assertThat(help.lines()).allMatch(line -> line.length() <= 100);
            for (Option option : command.options()) {
                assertThat(help.replaceAll("\\s+", " ")).contains(option.getDescription());
            }
        }
    }
}
