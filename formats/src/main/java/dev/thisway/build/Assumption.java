package dev.thisway.build;

/**
 * Tells how blocks are oriented where the product does not know. The first assumption that matches a name counts.
 *
 * @param glob a block name in which {@code *} stands for any text and {@code ?} for any one character
 * @param value in the game's own terms, such as a paramtype2 for Luanti
 */
public record Assumption(String glob, String value) implements BuildOption {
    /**
     * Reads {@code GLOB=VALUE}.
     *
     * @throws UsageException if a side is missing
     */
    public static Assumption parse(String text) {
        int equals = text.lastIndexOf('=');
        String glob = text.substring(0, Math.max(equals, 0)).strip();
        String value = text.substring(equals + 1).strip();
        if (glob.isEmpty() || value.isEmpty()) {
            throw new UsageException("expected GLOB=VALUE, such as 'mymod:*=facedir', got '" + text + "'");
        }
        return new Assumption(glob, value);
    }

    public boolean matches(String name) {
        // Only the last star is ever retried, which keeps a glob with many stars from taking exponential time.
        int at = 0;
        int afterStar = -1;
        int starEnd = 0;
        for (int i = 0; i < name.length(); ) {
            char wanted = at < glob.length() ? glob.charAt(at) : '\0';
            if (wanted == '*') {
                afterStar = ++at;
                starEnd = i;
            } else if (at < glob.length() && (wanted == '?' || wanted == name.charAt(i))) {
                at++;
                i++;
            } else if (afterStar >= 0) {
                at = afterStar;
                i = ++starEnd;
            } else {
                return false;
            }
        }
        return glob.substring(at).replace("*", "").isEmpty();
    }
}
