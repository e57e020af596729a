package vm.jit.ir;

import java.util.List;
import vm.api.model.GuestClass;

/**
 * Says how to make an object whose allocation was removed.
 *
 * @param identity the same wherever one frame state holds the same object
 * @param fields the places of the node's inputs; other fields are zero
 */
public record VirtualShape(int identity, GuestClass type, List<Location> fields) {}
