package vm.interp.threaded;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vm.bytecode.Instructions;

/** The places at which one method's code has been entered so far. Its lock guards all translation of that method. */
final class Blocks {
    private final ThreadedCode code;
    private final @Nullable Block[] byBci;
    private @Nullable Map<Integer, Site> throwSites;
    private @Nullable Boolean keepsThis;

    Blocks(ThreadedCode code, int codeLength) {
        this.code = code;
        this.byBci = new Block[codeLength];
    }

    /** The block that starts at an instruction, with references in these slots of the operand stack. */
    Block at(int bci, boolean[] references) {
        Block known = byBci[bci];
        return known != null && known.takes(references) ? known : add(bci, references);
    }

    // Paths may disagree about a stack slot that is never used again. Each view then gets its own block.
    private synchronized Block add(int bci, boolean[] references) {
        for (Block known = byBci[bci]; known != null; known = known.sibling) {
            if (known.takes(references)) {
                return known;
            }
        }
        Block block = new Block(code, bci, references, null, byBci[bci]);
        byBci[bci] = block;
        return block;
    }

    boolean startsAt(int bci) {
        return byBci[bci] != null;
    }

    /** Whether local 0 holds the receiver throughout, and so is never null. */
    boolean keepsThis() {
        if (keepsThis == null) {
            keepsThis = !code.method.isStatic()
                    && !overwritesFirstLocal(code.method.body().code());
        }
        return keepsThis;
    }

    private static boolean overwritesFirstLocal(byte[] bytes) {
        for (int bci = 0; bci < bytes.length; bci = Instructions.next(bytes, bci)) {
            if (Instructions.isStore(Instructions.generalOpcode(bytes, bci))
                    && Instructions.localIndex(bytes, bci) == 0) {
                return true;
            }
        }
        return false;
    }

    /** The site of a frame that was handed over with an exception pending. */
    synchronized Site throwSite(int bci) {
        if (throwSites == null) {
            throwSites = new HashMap<>();
        }
        return throwSites.computeIfAbsent(bci, _ -> code.sites.add(code, code.method, bci, null, Site.NO_REFERENCES));
    }
}
