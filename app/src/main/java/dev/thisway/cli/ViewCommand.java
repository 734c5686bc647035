package dev.thisway.cli;

import dev.thisway.build.UsageException;
import dev.thisway.view.ViewServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.net.BindException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        customSynopsis = "thisway view [FILE] [--port N] [--no-open]",
        description = {
            "See builds, orientation codes and rotations on a local page.",
            "%nThe page's address is the first line of the output. It is served to this machine only, until Ctrl-C.%n"
        },
        footer = {"  thisway view house.mts", "  thisway view --port 8080 --no-open"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ViewCommand implements Callable<Integer> {
    private static final int LAST_PORT = 65_535;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "A build. Others can be dropped on the page.")
    private @Nullable Path file;

    @Option(names = "--port", paramLabel = "N", description = "The port to serve on. By default any that is free.")
    private int port;

    @Option(names = "--no-open", description = "Do not open the browser.")
    private boolean noOpen;

    @Mixin
    private GameOptions gameOptions;

    @Override
    public Integer call() throws IOException {
        if (port < 0 || port > LAST_PORT) {
            throw new UsageException("--port: expected 0 to " + LAST_PORT + ", got " + port);
        }
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        PageCommands commands = new PageCommands(List.of(gameOptions.read()), gameWords());
        try (ViewServer server = ViewServer.start(Optional.ofNullable(file), port, commands)) {
            out.println(server.address());
            out.flush();
            err.println(
                    noOpen || open(server.address()) ? "Ctrl-C stops it." : "Open that in a browser. Ctrl-C stops it.");
            err.flush();
            new CountDownLatch(1).await();
        } catch (BindException e) {
            throw new IOException("cannot serve on port " + port + " (" + e.getMessage() + "); try without --port", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }

    /** Returns the game's options as they were typed. */
    private List<String> gameWords() {
        List<String> words = new ArrayList<>();
        for (OptionSpec option :
                CommandSpec.forAnnotatedObject(new GameOptions()).options()) {
            for (String value : spec.findOption(option.longestName()).originalStringValues()) {
                words.addAll(List.of(option.longestName(), value));
            }
        }
        return words;
    }

    /** Java's own Desktop class would load the window system, and is missing from small runtimes. */
    private static boolean open(URI address) {
        String system = System.getProperty("os.name");
        String opener = system.startsWith("Windows") ? "explorer" : system.startsWith("Mac") ? "open" : "xdg-open";
        try {
            new ProcessBuilder(opener, address.toString())
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException noOpener) {
            return false;
        }
    }
}
