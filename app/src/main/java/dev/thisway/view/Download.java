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
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a result as {@code turn} does, but into memory. A set of files is sent as one archive. */
final class Download {
    private Download() {}

    static Reply of(TurnedBuild turned, String name) throws IOException {
        try (FileSystem memory = Source.newMemory()) {
            List<Path> files = turned.write(memory.getPath(name)).files();
            return files.size() == 1
                    ? attachment(name, Files.readAllBytes(files.get(0)))
                    : attachment(FileNames.stem(files.get(0)) + ".zip", archive(files));
        }
    }

    private static byte[] archive(List<Path> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Path file : files) {
                zip.putNextEntry(new ZipEntry(String.valueOf(file.getFileName())));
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
