package dev.thisway.build.sevendays;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import java.io.ByteArrayOutputStream;

/** Text as .NET writes it: its length in UTF-8, seven bits a byte and lowest first, and then those bytes. */
final class CountedText {
    private CountedText() {}

    static long readLength(ByteCursor in) throws BadInputException {
        long length = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 7) {
            int part = in.unsignedByte();
            length |= (long) (part & 0x7F) << shift;
            if (part < 0x80) {
                return length;
            }
        }
        throw in.damage("expected the length of a name");
    }

    static byte[] bytesOf(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int length = bytes.length;
        while (length >= 0x80) {
            out.write(length | 0x80);
            length >>= 7;
        }
        out.write(length);
        out.writeBytes(bytes);
        return out.toByteArray();
    }
}
