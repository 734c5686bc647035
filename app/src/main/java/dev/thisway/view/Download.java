package dev.thisway.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.FileNames;
import dev.thisway.build.OutputFiles.Content;
import dev.thisway.build.TurnedBuild;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a result as {@code turn} does, but into memory. A set of files is sent as one archive. */
final class Download {
    private Download() {}

    static Reply of(TurnedBuild turned, String name) throws IOException {
        // On an empty file system, no file on the disk can pass for an earlier output.
        try (FileSystem empty = Source.newMemory()) {
            Map<Path, Content> files = turned.encode(empty.getPath(name)).contents();
            Path main = files.keySet().iterator().next();
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            if (files.size() > 1) {
                archive(files, bytes);
                return attachment(FileNames.stem(main) + ".zip", bytes.toByteArray());
            }
            files.values().iterator().next().writeTo(bytes);
            return attachment(name, bytes.toByteArray());
        }
    }

    private static void archive(Map<Path, Content> files, OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (Map.Entry<Path, Content> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(String.valueOf(file.getKey().getFileName())));
                // Some writers give a few bytes at a time.
                OutputStream buffered = new BufferedOutputStream(zip);
                file.getValue().writeTo(buffered);
                buffered.flush();
            }
        }
    }

    private static Reply attachment(String name, byte[] content) {
        String encoded = URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("*", "%2A");
        return Reply.of(Reply.BYTES, content).with("Content-Disposition", "attachment; filename*=UTF-8''" + encoded);
    }
}
