package dev.thisway.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Repeats the comparison with single calls in JVMs that take other roads. */
class BackendTest {
    /** Sends each loop to the optimising compiler after a few calls, so that it is the vector code that is checked. */
    private static final String EAGER =
            "-XX:CompileCommand=quiet -XX:CompileCommand=BackgroundCompilation,*Loops$*::loop*,false"
                    + " -XX:CompileCommand=CompileThresholdScaling,*Loops$*::loop*,0.002";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "PLAIN_LOOPS | " + EAGER,
                "VECTOR_API  | --add-modules jdk.incubator.vector",
                "PLAIN_LOOPS | --add-modules jdk.incubator.vector -XX:-UseFMA"
            })
    void agreesWithSingleCalls(Backend expected, String options) throws Exception {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(options.split(" ")));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Probe.class.getName()));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        assertThat(process.inputReader().lines().filter(line -> !line.contains("incubator")))
                .containsExactly(expected.name());
        assertThat(process.waitFor()).isZero();
    }

    static final class Probe {
        private Probe() {}

        public static void main(String[] args) {
            new SingleCallsTest(Place.ALLOCATED).all();
            new BadElementsTest().aNaNStaysInItsElement(Place.ALLOCATED);
            System.out.println(Backend.current());
        }
    }
}
