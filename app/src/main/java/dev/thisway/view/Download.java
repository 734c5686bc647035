package dev.thisway.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.TurnedBuild;
import dev.thisway.build.spi.FileNames;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a result as {@code turn} does, but into memory. More than one file is sent as one archive. */
final class Download {
    private Download() {}

    static Reply of(Map<String, TurnedBuild> resultsByName) throws IOException {
        try (FileSystem memory = Upload.newMemory()) {
            for (Map.Entry<String, TurnedBuild> result : resultsByName.entrySet()) {
                result.getValue().write(memory.getPath(result.getKey()));
            }
            Path first = memory.getPath(resultsByName.keySet().iterator().next());
            List<Path> files = filesIn(memory.getPath(""));
            return files.equals(List.of(first))
                    ? attachment(first.toString(), Files.readAllBytes(first))
                    : attachment((Files.isDirectory(first) ? first : FileNames.stem(first)) + ".zip", archive(files));
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private static byte[] archive(List<Path> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Path file : files) {
                zip.putNextEntry(new ZipEntry(file.toString()));
                Files.copy(file, zip);
            }
        }
        return bytes.toByteArray();
    }

    private static Reply attachment(String name, byte[] content) {
        String encoded = URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("*", "%2A");
        return Reply.of(Reply.BYTES, content).with("Content-Disposition", "attachment; filename*=UTF-8''" + encoded);
    }
}
