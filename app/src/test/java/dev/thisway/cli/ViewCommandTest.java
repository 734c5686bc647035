package dev.thisway.cli;

import static dev.thisway.cli.Served.EXAMPLES;
import static dev.thisway.cli.Served.encode;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.spi.FileNames;
import dev.thisway.games.BuildFile;
import dev.thisway.games.Games;
import dev.thisway.testing.Shared;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The server, without a browser. */
class ViewCommandTest {
    private static final String HOUSE = EXAMPLES.resolve("house.mts").toString();
    private static final String TURN = "&move=--cw&move=y";

    @AutoClose
    private static final Served VIEW = Served.start(HOUSE, "--assume", "my mod:*=facedir");

    @TempDir
    private Path folder;

    /** Java's own client will not send another host. */
    private static String statusWith(String headers) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), VIEW.address().getPort())) {
            String lines =
                    headers.replace("PORT", String.valueOf(socket.getPort())).replace(";", "\r\n");
            socket.getOutputStream()
                    .write(("POST " + VIEW.address().getPath() + "api/given HTTP/1.0\r\n" + lines + "\r\n\r\n")
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8).split(" ", 3)[1];
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Host: 127.0.0.1:PORT, 200",
        "Host: localhost:PORT;Origin: http://localhost:PORT, 200",
        "Host: site.example:PORT, 403",
        "Host: 127.0.0.1:1, 403",
        "Accept: */*, 403",
        "Host: 127.0.0.1:PORT;Origin: http://site.example, 403",
        "Host: 127.0.0.1:PORT;Origin: http://127.0.0.1:1, 403",
        "Host: 127.0.0.1:PORT;Origin: null, 403"
    })
    void answersOnlyItsOwnPage(String headers, String status) throws IOException {
        assertThat(VIEW.address().getHost()).isEqualTo("127.0.0.1");
        assertThat(statusWith(headers)).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({
        "/, 200",
        "/three/three.core.min.js, 200",
        "/build/%2e%2e/main.js, 404",
        "/build, 404",
        "/api/given, 404"
    })
    void servesOnlyThePagesFiles(String path, int status) {
        assertThat(VIEW.send(HttpRequest.newBuilder(URI.create(VIEW.address() + path.substring(1))))
                        .statusCode())
                .isEqualTo(status);
    }

    @Test
    void servesNothingWithoutItsOwnSecret() {
        String secret = VIEW.address().getPath();
        try (Served other = Served.start()) {
            for (String start :
                    List.of("/", secret.substring(0, 20) + "/", other.address().getPath())) {
                URI page = VIEW.address().resolve(start);
                var download = HttpRequest.newBuilder(page.resolve("api/download?id=given" + TURN))
                        .POST(HttpRequest.BodyPublishers.noBody());
                for (var request : List.of(HttpRequest.newBuilder(page), download)) {
                    var response = VIEW.send(request);
                    assertThat(response.statusCode()).isEqualTo(403);
                    assertThat(new String(response.body(), UTF_8)).doesNotContain(secret);
                }
            }
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theBrowserIsGivenAPrivateFileAndNotTheSecret() throws Exception {
        Path opener = Files.writeString(folder.resolve("xdg-open"), "#!/bin/sh\necho \"$@\" > \"$0.asked\"\n");
        assertThat(opener.toFile().setExecutable(true)).isTrue();
        ProcessBuilder builder = new ProcessBuilder(ProcessTest.command("-Xmx64m", "view"));
        builder.environment().put("PATH", folder.toString());
        Process view = builder.start();
        Path file;
        try {
            String address = view.inputReader(UTF_8).readLine();
            Path asked = folder.resolve("xdg-open.asked");
            for (int tries = 0; tries < 3000 && asked.toFile().length() == 0; tries++) {
                Thread.sleep(10);
            }
            file = Path.of(Files.readString(asked).strip());
            assertThat(file.toString())
                    .doesNotContain(URI.create(address).getPath().replace("/", ""));
            assertThat(file).content().contains(address);
            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        } finally {
            view.destroy();
        }
        view.waitFor();
        assertThat(file).doesNotExist();
    }

    @Test
    void takesNoPathFromThePage() throws IOException {
        Path words = Files.writeString(folder.resolve("words"), "--cw y");
        VIEW.assertRefuses(400, "expected a move", "turn?id=given&move=" + encode("@" + words));
        VIEW.assertRefuses(400, "unknown option", "turn?id=given&move=--nodes&move=" + encode(words.toString()));
        VIEW.assertRefuses(400, "no longer open", "picture?id=" + encode(HOUSE));
        VIEW.assertRefuses(400, "within what was dropped", "open?size=0&name=" + encode(HOUSE));
        VIEW.assertRefuses(400, "within what was dropped", "open?size=0&name=a/../../b.mts");
        assertThat(new String(VIEW.bytes("option?id=given&option=nodes&value=" + encode(words.toString())), UTF_8))
                .doesNotContain("words");
        // The page passes typed text to every option that has no reader.
        assertThat(Games.ALL.stream().flatMap(game -> game.options().stream()))
                .allMatch(kind -> kind.label().matches("FILE|DIR|DUMP|FOLDER|PACK") == (kind.reader() != null));
    }

    @Test
    void aLargeResultIsDownloaded() throws IOException {
        Path big = Files.writeString(
                folder.resolve("big.we"), "5:return {{x=0,y=0,z=0,name='air',text='" + "a".repeat(17_000_000) + "'}}");
        try (Served view = Served.start(big.toString())) {
            assertThat(view.bytes("download?id=given" + TURN).length).isGreaterThan(17_000_000);
        }
    }

    @Test
    void refusesBadUploadsPlainly() throws IOException {
        VIEW.assertRefuses(400, "past the limit of 256 MB", "open?name=a.mts&size=99999999999");
        VIEW.assertRefuses(400, "does not begin like a build", "open?name=a.mts&size=40000000", new byte[40_000_000]);
        VIEW.assertRefuses(400, "did not arrive whole", "open?name=a.mts&size=9", new byte[3]);
        VIEW.assertRefuses(400, "a.mts: the file is empty", "open?name=a.mts&size=0");
        byte[] pointer = "version https://git-lfs.github.com/spec/v1\n".getBytes(UTF_8);
        VIEW.assertRefuses(400, "git lfs pull", "open?name=a.glb&size=" + pointer.length, pointer);
        VIEW.assertRefuses(400, "one build at a time", "open?name=a.mts&size=0&name=b.we&size=0");
        byte[] prefab = Files.readAllBytes(EXAMPLES.resolve("shed.tts"));
        VIEW.assertRefuses(400, "shed.blocks.nim, is missing", "open?name=shed.tts&size=" + prefab.length, prefab);
        VIEW.assertRefuses(400, "past the limit", "convert?from=unity", new byte[60_001]);
    }

    @Test
    void aZipOfSeveralBuildsTipsByItsGamesAxes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : List.of("a.mts", "b.mts")) {
                zip.putNextEntry(new ZipEntry(name));
                Files.copy(EXAMPLES.resolve("house.mts"), zip);
            }
        }
        // Luanti's +z is north, and from there the east is on the left.
        assertThat(VIEW.json("open?name=two.zip&size=" + bytes.size(), bytes.toByteArray())
                        .get("moves"))
                .extracting("east")
                .isEqualTo(List.of("--ccw", "z"));
        byte[] pointer = "version https://git-lfs.github.com/spec/v1\n".getBytes(UTF_8);
        VIEW.assertRefuses(400, "git lfs pull", "open?name=a.glb&size=" + pointer.length, pointer);
        VIEW.assertRefuses(400, "one build at a time", "open?name=a.zip&size=0&name=b.zip&size=0");
    }

    @Test
    void aConversionOffersWhatCanBeWrittenAndReplacesNothing() throws IOException {
        byte[] cottage = Files.readAllBytes(EXAMPLES.resolve("cottage.schem"));
        Map<String, Object> build = VIEW.json("open?name=c.schem&size=" + cottage.length, cottage);
        assertThat(build.get("formats")).isEqualTo(List.of(".schem", ".litematic", ".nbt", ".snbt"));
        assertThat((String) VIEW.json("turn?format=.nbt&id=" + build.get("id")).get("command"))
                .contains("--format nbt")
                .doesNotContain("--force");
    }

    @Test
    void aLossIsRefusedUntilItsOwnCauseIsAllowed() throws IOException {
        String tip = "id=given&move=--cw&move=x";
        VIEW.assertRefuses(409, "would not be exact", "download?" + tip);
        VIEW.assertRefuses(409, "would not be exact", "download?" + tip + "&allow=doors");
        assertThat(VIEW.json("turn?" + tip + "&allow=doors,terrain")).containsEntry("refused", List.of("beds"));
        assertThat((String) VIEW.json("turn?" + tip + "&allow=doors,terrain").get("command"))
                .endsWith("house.mts --assume 'my mod:*=facedir' --cw x --allow doors --force");
        Path out = folder.resolve("out.mts");
        Run.of("turn --cw x --allow all", HOUSE, "-o", out.toString()).answer();
        assertThat(out).hasBinaryContent(VIEW.bytes("download?" + tip + "&allow=all"));
    }

    @Test
    void aPrefabComesAndGoesWithItsCompanions() throws IOException {
        List<Path> files = Stream.of("shed.xml", "shed.ins", "shed.blocks.nim", "shed.tts")
                .map(EXAMPLES::resolve)
                .toList();
        Run.of("turn --cw y", files.get(3).toString(), "-o", folder.toString()).answer();
        List<Path> received = new ArrayList<>();
        byte[] archive = VIEW.bytes("download?id=" + VIEW.open(files) + TURN);
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive));
                Stream<Path> written = Files.list(folder)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                received.add(folder.resolve(entry.getName()));
                assertThat(folder.resolve(entry.getName())).hasBinaryContent(zip.readAllBytes());
            }
            assertThat(written).hasSize(4).containsExactlyInAnyOrderElementsOf(received);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"luanti", "minecraft", "roblox", "sevendays"})
    void everySampleOpens(String game) throws IOException {
        List<Path> all = Shared.files(game + "/samples", "");
        List<Path> builds = all.stream()
                .filter(file -> Games.endings().contains(FileNames.extension(file)))
                .toList();
        assertThat(builds).isNotEmpty();
        for (Path build : builds) {
            String id = VIEW.open(all.stream()
                    .filter(file -> BuildFile.mainFileOf(file).equals(build))
                    .toList());
            assertThat(new String(VIEW.bytes("picture?id=" + id), UTF_8))
                    .as("%s", build)
                    .contains("\"leftOut\":0");
        }
    }

    @Test
    @SuppressWarnings("unchecked")
    void convertsAsTheCommandDoes() throws IOException {
        String text = "(Pitch=10,Yaw=-20,Roll=30)";
        Object forms = VIEW.json("convert?from=unreal&keep=front", text.getBytes(UTF_8))
                .get("forms");
        assertThat((List<Map<String, String>>) forms).hasSize(15).allSatisfy(form -> {
            Run run = Run.of("convert --from unreal --keep front --to " + form.get("engine"), text);
            if (!form.get("refusal").isEmpty()) {
                run.assertFails(Failure.REFUSED, form.get("refusal"));
            } else {
                assertThat(form).containsEntry("text", run.answer());
            }
        });
    }

    @Test
    void endsOnceThePageHasBeenClosedForAWhile() throws InterruptedException {
        try (Served view = Served.start("--quit-after", "2")) {
            for (int call = 0; call < 6; call++) {
                view.bytes("alive");
                Thread.sleep(500);
            }
            assertThat(view.thread().isAlive()).isTrue();
            view.thread().join(60_000);
            assertThat(view.thread().isAlive()).isFalse();
        }
    }

    @Test
    void ofAPackWithSeveralStructuresTheFirstIsDrawnAndNamed() throws IOException {
        Path cabin = EXAMPLES.resolve("cabin.mcstructure");
        Path pack = folder.resolve("village.mcpack");
        try (FileSystem entries = FileSystems.newFileSystem(pack, Map.of("create", true))) {
            Files.copy(cabin, entries.getPath("a.mcstructure"));
            Files.copy(Path.of(HOUSE), entries.getPath("b.mts"));
        }
        Map<String, Object> build =
                VIEW.json("open?name=village.mcpack&size=" + Files.size(pack), Files.readAllBytes(pack));
        assertThat(build.get("facts")).extracting("drawn").isEqualTo("only a.mcstructure, the first of 2 builds");
        byte[] picture = VIEW.bytes("picture?side=after&id=" + build.get("id") + TURN);
        assertThat(picture).isEqualTo(VIEW.bytes("picture?side=after&id=" + VIEW.open(List.of(cabin)) + TURN));
    }

    @Test
    void aZipIsDrawnIfItHoldsOneBuild() throws IOException {
        Path zip = folder.resolve("download.zip");
        try (FileSystem entries = FileSystems.newFileSystem(zip, Map.of("create", true))) {
            Files.copy(Path.of(HOUSE), entries.getPath("house.mts"));
        }
        String id = VIEW.open(List.of(zip));
        assertThat(VIEW.bytes("picture?side=after&id=" + id + TURN))
                .isEqualTo(VIEW.bytes("picture?side=after&id=given" + TURN));
        assertThat(VIEW.bytes("download?id=" + id + TURN)).startsWith('P', 'K');
    }

    @Test
    void saysWhyItCannotStart() {
        Run.of("view --no-open", folder.resolve("none.mts").toString()).assertFails(1, "no such file");
        Run.of("view --no-open --port 70000").assertFails(2, "expected 0 to 65535");
        Run.of("view --no-open --port " + VIEW.address().getPort()).assertFails(1, "cannot serve on port");
    }
}
