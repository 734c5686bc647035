package dev.thisway.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;

/** Runs the commands of a page's blocks. */
final class ShellExamples {
    /** These take many minutes, and give only times. */
    private static final String BENCHMARK = "bench/run ";

    /** Maven is running these tests, so its commands are left to CI, which must have them word for word. */
    private static final String MAVEN = "mvn ";

    /** It serves until it is stopped, which is done once it has printed its address. */
    private static final String SERVER = "./thisway view ";

    private ShellExamples() {}

    /** Every line of an {@code sh} block must succeed. */
    static void runScript(String text, Shell shell) throws Exception {
        List<String> ci = Files.readAllLines(Shell.ROOT.resolve(".ci/run"));
        StringBuilder script = new StringBuilder();
        for (String line : text.replace("\\\n", "").lines().toList()) {
            String command = line.replaceFirst(" +#.*", "");
            if (command.startsWith(MAVEN)) {
                assertThat(ci).as(".ci/run").contains(command);
            } else if (command.startsWith(SERVER)) {
                script.append("""
                        : > address
                        %s > address &
                        until grep -q http://127.0.0.1 address; do kill -0 $!; sleep 0.1; done
                        kill $!
                        """.formatted(command));
            } else if (!command.startsWith(BENCHMARK)) {
                script.append(command).append('\n');
            }
        }
        shell.output(script.toString());
    }

    /** In a {@code console} block, a command is followed by its standard output or, if it fails, by its message. */
    static void runTranscript(String text, Shell shell) throws Exception {
        assertThat(text).startsWith("$ ");
        for (String step : text.substring(2).split("(?m)^\\$ ", -1)) {
            String command = step.substring(0, step.indexOf('\n'));
            Shell.Result result = shell.run(command);
            assertThat(result.code() == 0 ? result.out() : result.err())
                    .as(command)
                    .isEqualTo(step.substring(command.length() + 1));
            assertThat(result.code() == 0 || !result.err().isEmpty())
                    .as("success or a message from %s", command)
                    .isTrue();
        }
    }
}
