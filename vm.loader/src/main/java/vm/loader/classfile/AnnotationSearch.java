package vm.loader.classfile;

import vm.api.classfile.ConstantPool;

/** Looks through a list of annotations. Format checks do not cover these, so a malformed list just ends the search. */
final class AnnotationSearch {
    private static final int MAX_NESTING = 64;

    private final ParsedPool pool;
    private final int end;
    private int at;

    AnnotationSearch(ParsedPool pool, int start, int end) {
        this.pool = pool;
        this.at = start;
        this.end = end;
    }

    boolean finds(String descriptor) {
        for (int left = u2(); left > 0 && at < end; left--) {
            int type = u2();
            if (pool.tag(type) == ConstantPool.UTF8 && pool.text(type).equals(descriptor)) {
                return true;
            }
            skipValues(2, 0);
        }
        return false;
    }

    private void skipValues(int nameSize, int nesting) {
        for (int left = u2(); left > 0 && at < end; left--) {
            at += nameSize;
            int tag = at < end && nesting < MAX_NESTING ? pool.bytes()[at++] : 0;
            switch (tag) {
                case 'B', 'C', 'D', 'F', 'I', 'J', 'S', 'Z', 's', 'c' -> at += 2;
                case 'e' -> at += 4;
                case '[' -> skipValues(0, nesting + 1);
                case '@' -> {
                    at += 2;
                    skipValues(2, nesting + 1);
                }
                default -> at = end;
            }
        }
    }

    private int u2() {
        at += 2;
        return at <= end ? Bytes.u2(pool.bytes(), at - 2) : 0;
    }
}
