package dev.thisway.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the user docs of 0.1.0 showed still compiles, against the packages that the modules export. */
class ReleasedApiIT {
    private static final Path SOURCES = Shell.ROOT.resolve("dist/src/test/resources/api-0.1.0");

    @Test
    void theDocumentedApiOfTheReleaseCompiles(@TempDir Path classes) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-d", classes.toString()));
        arguments.addAll(List.of("--module-path", Files.readString(Shell.ROOT.resolve("dist/target/jars.txt"))));
        arguments.addAll(List.of("--add-modules", "dev.thisway.core,dev.thisway.formats"));
        // For JOML and libGDX.
        arguments.addAll(List.of("--class-path", System.getProperty("java.class.path")));
        for (File source : SOURCES.toFile().listFiles()) {
            arguments.add(source.toString());
        }
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        assertThat(status).as(messages.toString(UTF_8)).isZero();
    }
}
