package vm.loader.classfile;

import static vm.loader.classfile.Bytes.s4;
import static vm.loader.classfile.Bytes.u2;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import vm.api.classfile.Attributed;

/** A part of a well-formed class file that ends in attributes, which are searched in place. */
public class AttributeTable implements Attributed {
    /** The offset given for an attribute that is not there. */
    public static final int ABSENT = 0;

    private static final int HEADER_SIZE = 6;

    final ParsedPool pool;
    final byte[] bytes;
    private final int countOffset;

    AttributeTable(ParsedPool pool, int countOffset) {
        this.pool = pool;
        this.bytes = pool.bytes();
        this.countOffset = countOffset;
    }

    /** Where the table that starts at {@code countOffset} ends. */
    static int end(byte[] bytes, int countOffset) {
        int at = countOffset + 2;
        for (int left = u2(bytes, countOffset); left > 0; left--) {
            at += HEADER_SIZE + s4(bytes, at + 2);
        }
        return at;
    }

    /** The offset of the body of the first attribute with a name. */
    public final int find(String name) {
        return findAfter(name, ABSENT);
    }

    /** The offset of the body of the next attribute with a name. */
    final int findAfter(String name, int previous) {
        int at = countOffset + 2;
        for (int left = u2(bytes, countOffset); left > 0; left--) {
            int body = at + HEADER_SIZE;
            if (body > previous && pool.textAt(at).equals(name)) {
                return pool.version() >= Versions.introducing(name) ? body : ABSENT;
            }
            at = body + length(body);
        }
        return ABSENT;
    }

    final int length(int body) {
        return s4(bytes, body - 4);
    }

    /** The pool indexes that make up an attribute, or none if it is absent. */
    final int[] indexesIn(String name) {
        int body = find(name);
        return body == ABSENT ? new int[0] : Bytes.u2Table(bytes, body);
    }

    /** The one pool index that makes up an attribute, or 0. */
    final int indexIn(String name) {
        int body = find(name);
        return body == ABSENT ? 0 : u2(bytes, body);
    }

    final @Nullable String textIn(String name) {
        int index = indexIn(name);
        return index == 0 ? null : pool.text(index);
    }

    @Override
    public final byte @Nullable [] attribute(String name) {
        int body = find(name);
        return body == ABSENT ? null : Arrays.copyOfRange(bytes, body, body + length(body));
    }

    @Override
    public final @Nullable String signature() {
        return textIn("Signature");
    }

    @Override
    public final boolean hasAnnotation(String descriptor) {
        int body = find("RuntimeVisibleAnnotations");
        return body != ABSENT && new AnnotationSearch(pool, body, body + length(body)).finds(descriptor);
    }
}
