//! `wgmma`: the asynchronous MMAs of a warpgroup.
//!
//! Each warp issues an operation of its own, which reads its rows of A and all of B. The four then [meet](meeting), and
//! each works out its rows of D. So the results are there at once, and only the checks know that they are not yet due.

mod meeting;
mod multiply;

pub use meeting::Warpgroups;
use ptxkit::inst::Inst;
use ptxkit::syntax::Operand;

use self::multiply::Form;
use crate::asynchronous::Queue;
use crate::translate::{Builder, Translated};

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    macro_rules! form {
        ($it:ident, $sparsity:expr, $bit_op:expr) => {
            Form {
                shape: $it.shape,
                types: [$it.atype, $it.btype, $it.dtype],
                matrices: [$it.a, $it.b_desc, $it.d],
                scale_d: $it.scale_d,
                signs: [$it.scale_a, $it.scale_b],
                transposes: [$it.trans_a, $it.trans_b],
                sparsity: $sparsity,
                saturates: $it.satfinite,
                bit_op: $bit_op,
            }
        };
    }
    Some(match inst {
        Inst::WgmmaMmaAsync(it) => form!(it, None, it.op).emit(b),
        Inst::WgmmaMmaAsyncSp(it) => form!(it, Some((it.sp_meta, it.sp_sel)), None).emit(b),
        Inst::WgmmaFence(_) => {
            b.converge();
            b.asynchronous(|context| {
                context.fence_registers();
                Ok(())
            });
            Ok(())
        }
        Inst::WgmmaCommitGroup(_) => {
            b.converge();
            b.asynchronous(|context| {
                context.commit_group(Queue::Wgmma);
                context.busy.commit();
                Ok(())
            });
            Ok(())
        }
        Inst::WgmmaWaitGroup(it) => wait(b, it.pending),
        _ => return None,
    })
}

fn wait(b: &mut Builder<'_>, pending: Operand<'_>) -> Translated {
    let spared = u32::try_from(b.immediate(pending)?).unwrap_or(u32::MAX);
    b.converge();
    b.asynchronous(move |context| {
        context.busy.wait_for_groups(spared);
        context.wait_for_groups(Queue::Wgmma, spared, false)
    });
    Ok(())
}
