package dev.thisway.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** A user's shell in a folder, with the Java that runs the tests and a cache of its own. */
final class Shell implements AutoCloseable {
    static final Path ROOT = Path.of(System.getProperty("thisway.root"));

    private static final int MOST_MINUTES = 5;

    record Result(int code, String out, String err) {}

    private final Path folder;
    private final ProcessBuilder builder = new ProcessBuilder();

    Shell(Path folder) {
        this.folder = folder;
        builder.directory(folder.toFile()).environment().keySet().removeIf(name -> name.contains("JAVA_"));
        with("JAVA_HOME", System.getProperty("java.home"));
        withFirstOnPath(Path.of(System.getProperty("java.home"), "bin"));
        with("LC_ALL", "C.UTF-8");
        with("XDG_CACHE_HOME", folder.resolve("cache").toString());
        with("ZIP", System.getProperty("thisway.zip"));
        with("ROOT", ROOT.toString());
    }

    Path folder() {
        return folder;
    }

    /** Returns a new shell with the same variables, and so the same cache. */
    Shell in(Path other) {
        Shell shell = new Shell(other);
        shell.builder.environment().putAll(builder.environment());
        return shell;
    }

    /** Sets a variable, and returns this. */
    Shell with(String name, String value) {
        builder.environment().put(name, value);
        return this;
    }

    Shell withFirstOnPath(Path programs) {
        return with("PATH", programs + ":" + builder.environment().get("PATH"));
    }

    /** Unpacks the zip, and returns its folder under a new name. */
    Path unpackAs(String name) throws IOException, InterruptedException {
        output("unzip -q \"$ZIP\" -d unpacked");
        try (var unpacked = Files.list(folder.resolve("unpacked"))) {
            return Files.move(unpacked.findAny().orElseThrow(), folder.resolve(name));
        }
    }

    /** Runs a script that must succeed, and returns its standard output. */
    String output(String script) throws IOException, InterruptedException {
        Result result = run(script);
        assertThat(result.code())
                .as("%s%n%s%s", script, result.out(), result.err())
                .isZero();
        return result.out();
    }

    /** Runs a script up to its first failure. No script may make Java warn. */
    Result run(String script) throws IOException, InterruptedException {
        Path out = folder.resolve(".out");
        Path err = folder.resolve(".err");
        // In a file, accents do not depend on the locale of the tests.
        Path file = Files.writeString(folder.resolve(".script"), script);
        Process process = builder.command("bash", "-e", "-o", "pipefail", file.toString())
                .redirectInput(new File("/dev/null"))
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(MOST_MINUTES, TimeUnit.MINUTES))
                    .as("the end of %s", script)
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
        Result result = new Result(process.exitValue(), Files.readString(out), Files.readString(err));
        assertThat(result.out() + result.err()).as(script).doesNotContainIgnoringCase("warning");
        return result;
    }

    /** JUnit would warn of the cache's links as it empties the folder. */
    @Override
    public void close() throws IOException {
        try (var files = Files.walk(folder)) {
            for (Path link : files.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
    }
}
