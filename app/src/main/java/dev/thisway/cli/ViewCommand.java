package dev.thisway.cli;

import dev.thisway.view.Setting;
import dev.thisway.view.ViewServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.BindException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Option;

/** {@code thisway view}. */
final class ViewCommand {
    private static final int LAST_PORT = 65_535;

    private static final Option PORT =
            Command.valued("port", "N", "The port to serve on. By default any that is free.");
    private static final Option NO_OPEN = Command.flag("no-open", "Do not open the browser.");

    private static final Option QUIT_AFTER =
            Command.valued("quit-after", "SECONDS", "End once the page has been closed for this long.");

    static final Command COMMAND = new Command(
            "view",
            "[FILE] [--port N] [--no-open]",
            List.of(
                    "See builds, orientation codes and rotations on a local page.",
                    "The page's address is the first line of the output. It is served on this machine to whoever has that address, until Ctrl-C. More builds can be dropped on the page."),
            Command.concat(List.of(PORT, NO_OPEN, QUIT_AFTER), GameOptions.ALL),
            List.of("house.mts", "--port 8080 --no-open"),
            ViewCommand::run);

    private ViewCommand() {}

    private static int run(Arguments arguments, PrintWriter out, PrintWriter err) throws IOException {
        int port = arguments.number(PORT, 0, LAST_PORT);
        Optional<Path> file = arguments.operand("FILE").map(Path::of);
        int quitAfter =
                arguments.has(QUIT_AFTER) ? arguments.number(QUIT_AFTER, 1, Integer.MAX_VALUE) : Integer.MAX_VALUE;
        PageCommands commands = new PageCommands(GameOptions.settings(arguments));

        new ToldFiles()
                .check(
                        commands.settings().stream().map(Setting::option).toList(),
                        file.stream().toList());
        try (ViewServer server = ViewServer.start(file, port, commands)) {
            out.println(server.address());
            out.flush();
            if (!arguments.has(NO_OPEN)) {
                BrowserOpener.open(server.address());
            }
            err.println("The page is at that address, which holds a secret. Ctrl-C stops it.");
            err.flush();
            server.awaitSilence(Duration.ofSeconds(quitAfter));
        } catch (BindException e) {
            throw new IOException("cannot serve on port " + port + " (" + e.getMessage() + "); try without --port", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }
}
