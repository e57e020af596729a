package vm.launcher;

import java.util.ArrayList;
import java.util.List;

/**
 * The syntax of {@code java}'s argument files. White space separates words, and {@code #} starts a comment. Quotes may
 * enclose any part of a word and end with the line at the latest; only inside them is a backslash an escape.
 */
final class ArgumentFile {
    private static final String LINE_ENDS = "\n\r";
    private static final String WHITE_SPACE = " \t\f\n\r";

    private final String text;
    private int position;

    private ArgumentFile(String text) {
        this.text = text;
    }

    static List<String> split(String text) {
        return new ArgumentFile(text).words();
    }

    private List<String> words() {
        List<String> words = new ArrayList<>();
        while (hasMore()) {
            if (at(WHITE_SPACE)) {
                position++;
            } else if (at("#")) {
                while (hasMore() && !at(LINE_ENDS)) {
                    position++;
                }
            } else {
                String word = word();
                // As in java, a comment takes with it the word that it touches.
                if (!at("#")) {
                    words.add(word);
                }
            }
        }
        return words;
    }

    private String word() {
        StringBuilder word = new StringBuilder();
        while (hasMore() && !at(WHITE_SPACE) && !at("#")) {
            char c = text.charAt(position++);
            if (c == '"' || c == '\'') {
                appendQuoted(word, c);
            } else {
                word.append(c);
            }
        }
        return word.toString();
    }

    private void appendQuoted(StringBuilder word, char quote) {
        while (hasMore() && !at(LINE_ENDS)) {
            char c = text.charAt(position++);
            if (c == quote) {
                return;
            } else if (c != '\\') {
                word.append(c);
            } else if (at(LINE_ENDS)) {
                while (at(WHITE_SPACE)) {
                    position++;
                }
            } else if (hasMore()) {
                word.append(unescape(text.charAt(position++)));
            }
        }
    }

    private static char unescape(char c) {
        return switch (c) {
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'f' -> '\f';
            default -> c;
        };
    }

    private boolean hasMore() {
        return position < text.length();
    }

    private boolean at(String characters) {
        return hasMore() && characters.indexOf(text.charAt(position)) >= 0;
    }
}
