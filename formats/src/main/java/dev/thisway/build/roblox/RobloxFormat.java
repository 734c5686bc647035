package dev.thisway.build.roblox;

import dev.thisway.build.BadInputException;
import dev.thisway.build.BuildOption;
import dev.thisway.build.roblox.binary.BinaryReader;
import dev.thisway.build.roblox.tree.RobloxDocument;
import dev.thisway.build.roblox.xml.XmlReader;
import dev.thisway.build.spi.Format;
import dev.thisway.build.spi.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Roblox's models and places. They share one format, which has a binary and an XML encoding. */
final class RobloxFormat implements Format {

    static List<String> endings(boolean xml) {
        return xml ? List.of(".rbxlx", ".rbxmx") : List.of(".rbxl", ".rbxm");
    }

    @Override
    public List<String> endings() {
        return List.of(".rbxl", ".rbxm", ".rbxlx", ".rbxmx");
    }

    @Override
    public boolean recognises(byte[] head) {
        return BinaryReader.recognises(head) || XmlReader.recognises(head);
    }

    @Override
    public RobloxBuild open(Path file, List<BuildOption> options) throws IOException {
        byte[] bytes = Limits.read(file);
        if (!recognises(Arrays.copyOf(bytes, Math.min(bytes.length, HEAD_BYTES)))) {
            throw new BadInputException(file, "it does not begin like a Roblox model or place");
        }
        RobloxDocument document =
                BinaryReader.recognises(bytes) ? BinaryReader.read(file, bytes) : XmlReader.read(file, bytes);
        return RobloxBuild.of(document, options);
    }
}
