package vm.testkit.collectors;

import vm.api.gc.Allocator;
import vm.api.gc.Shape;
import vm.api.gc.World;
import vm.api.memory.Memory;
import vm.api.memory.ObjectLayout;
import vm.gc.toolkit.trace.Evacuation;
import vm.gc.toolkit.trace.Evacuator;

/** A copying collector with one {@link Mistake} in it. */
final class BrokenCollector extends CopyingCollector {
    private final Mistake mistake;

    BrokenCollector(World world, Mistake mistake) {
        super(world);
        this.mistake = mistake;
    }

    @Override
    public Allocator newAllocator() {
        Allocator sound = super.newAllocator();
        return mistake != Mistake.DIRTY_MEMORY ? sound : new DirtyAllocator(sound);
    }

    @Override
    Evacuator newEvacuator(Evacuation evacuation) {
        return new Evacuator(evacuation, small) {
            private boolean inSlot;

            @Override
            public int update(int ref) {
                int moved = super.update(ref);
                return mistake == (inSlot ? Mistake.STALE_FIELDS : Mistake.STALE_ROOTS) ? ref : moved;
            }

            @Override
            protected void visit(long slot) {
                inSlot = true;
                super.visit(slot);
                inSlot = false;
            }

            @Override
            protected void scan(int ref) {
                Shape shape = world.shapes().of(ref);
                if (mistake == Mistake.STALE_REFERENTS && shape.strength != Shape.Strength.STRONG) {
                    for (int offset : shape.referenceOffsets) {
                        visit(ObjectLayout.address(ref) + offset);
                    }
                } else if (mistake != Mistake.SKIPPED_ARRAYS || !shape.isReferenceArray) {
                    super.scan(ref);
                }
            }

            @Override
            protected void moved(long copy, int typeWord, int bytes) {
                if (mistake == Mistake.LOST_HASHES) {
                    Memory.putInt(copy + ObjectLayout.HASH_OFFSET, 0);
                }
            }
        };
    }

    private static final class DirtyAllocator extends Allocator {
        private final Allocator sound;

        DirtyAllocator(Allocator sound) {
            this.sound = sound;
        }

        @Override
        public long tryAllocate(int bytes) {
            return 0;
        }

        @Override
        public long allocate(long bytes) {
            long address = sound.allocate(bytes);
            if (address != 0) {
                Memory.fill(address, bytes, (byte) 1);
            }
            return address;
        }

        @Override
        public void retire() {
            sound.retire();
        }
    }
}
