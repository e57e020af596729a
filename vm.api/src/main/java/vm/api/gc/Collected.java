package vm.api.gc;

/**
 * What one pause did.
 *
 * @param kind a word for logs, such as {@code Young}, {@code Full} or {@code Mark}
 * @param wholeHeap whether a collection of the whole heap ended in this pause
 */
public record Collected(String kind, boolean wholeHeap, long bytesCopied, long bytesPromoted) {}
