package dev.thisway.space;

import static dev.thisway.space.Angle.ofDegrees;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.HotSpotDiagnosticMXBean;
import dev.thisway.cube.Axis;
import dev.thisway.space.internal.Hardware;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Starts a JVM that may not fuse, as on an old processor. */
class WithoutFmaTest {
    @Test
    void plainArithmeticIsChosenAndStaysExact() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-XX:-UseFMA", "-cp", System.getProperty("java.class.path"), Probe.class.getName())
                .start();
        assertThat(process.inputReader().lines()).containsExactly("false", "(0.0, 1.0, 0.0)");
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void theGuardAgreesWithTheJvm() {
        String useFma = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                .getVMOption("UseFMA")
                .getValue();
        assertThat(Hardware.FUSES).hasToString(useFma);
    }

    static final class Probe {
        private Probe() {}

        public static void main(String[] args) {
            System.out.println(Hardware.FUSES);
            System.out.println(Rotation.about(Axis.Z, ofDegrees(90)).apply(Vec3.X));
        }
    }
}
