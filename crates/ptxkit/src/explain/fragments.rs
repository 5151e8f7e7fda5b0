//! Draws where the lanes of a warp hold the elements of an instruction's matrices.

use ptxkit_isa::modifiers::{Layout, Matrix, MmaKind, Repeat, Shape, TmemShape};
use ptxkit_isa::{Modifier, Spelling, Type};
use ptxkit_ops::matrix::{Fragment, layouts};
use ptxkit_ops::tensor_memory;

use super::page::{Page, join};

const LANES: u32 = 32;
/// The cells that fit a line.
const WIDTH: u32 = 16;

const KEY: &str = "In each drawing, `5:2` is element 2 of lane 5. A lane's elements fill its registers in order, from the low bits.";

/// Adds nothing for an instruction that has no fragments.
pub(super) fn draw(page: &mut Page, spelling: &Spelling) {
    let mut drawings = Drawings { spelling, page };
    let _ = drawings.shaped().or_else(|| drawings.tensor_memory());
}

struct Drawings<'a> {
    spelling: &'a Spelling,
    page: &'a mut Page,
}

impl Drawings<'_> {
    /// The word in the slot of a name.
    fn modifier<T: Modifier>(&self, name: &str) -> Option<T> {
        let slot = self.spelling.form_info().slots.iter().position(|it| it.name == name)?;
        T::from_word(self.spelling.word(slot as u8)?)
    }

    fn has(&self, name: &str) -> bool {
        self.spelling.words().any(|it| it.name() == name)
    }

    fn shaped(&mut self) -> Option<()> {
        let (shape, head): (Shape, _) = (self.modifier("shape")?, self.spelling.form_info().head);
        self.page.text(KEY);
        match head.split('.').next()? {
            "mma" => self.mma(shape),
            "wmma" => self.wmma(shape),
            "wgmma" => self.wgmma(shape),
            _ => {
                let count = self.modifier::<Repeat>("num").map_or(1, layouts::count);
                let title = "The registers, where row R is the one whose address lane R gives";
                let title = if head == "movmatrix" { "`a`, as it lies in `d`" } else { title };
                self.fragment(title, layouts::moved(shape, self.has("trans"), count));
                Some(())
            }
        }
    }

    fn mma(&mut self, shape: Shape) -> Option<()> {
        let (kind, atype) = (self.modifier::<MmaKind>("kind"), self.modifier::<Type>("atype")?);
        let is_sparse = self.spelling.operands().any(|it| it.name == "e");
        let (bits, _) = layouts::container(atype, kind);
        let of =
            |matrix, bits, layout| layouts::mma(matrix, (shape, atype), bits, layout, is_sparse);
        let [ctype, dtype] = [self.modifier::<Type>("ctype")?, self.modifier("dtype")?];
        if layouts::has_four_products(shape, atype) {
            self.page
                .text("The warp computes four products, whose matrices lie below each other here.");
        }
        self.product(
            is_sparse,
            of(Matrix::A, bits, self.modifier("alayout")?),
            of(Matrix::B, bits, self.modifier("blayout")?),
            [ctype, dtype].map(|ty| of(Matrix::C, ty.bits(), Layout::Row)),
        );
        if is_sparse {
            let count = layouts::chunks_per_row(bits, layouts::dimensions(shape)[2]);
            let title = format!(
                "`e`, of which a row of A uses the {count} columns from {count} times `f` on"
            );
            self.grid(&title, layouts::metadata(bits), 1);
        }
        if kind.is_some() && self.has("block_scale") {
            for (matrix, lines) in [(Matrix::A, "row of A"), (Matrix::B, "column of B")] {
                let title = format!(
                    "The scale factors of each {lines}, which start at the column 4 * thread + byte of the selector"
                );
                self.grid(&title, layouts::scales(matrix), 1);
            }
        }
        Some(())
    }

    fn wmma(&mut self, shape: Shape) -> Option<()> {
        self.page.text(
            "The manual leaves these layouts open. They are those of `sm_80` and later GPUs.",
        );
        if let Some(ty) = self.modifier("type") {
            let matrix = self.modifier("matrix").unwrap_or(Matrix::C);
            self.fragment("`r`", layouts::wmma(matrix, shape, ty));
            return Some(());
        }
        let of =
            |matrix, name| layouts::wmma(matrix, shape, self.modifier(name).unwrap_or(Type::F16));
        let sums = [of(Matrix::C, "ctype"), of(Matrix::C, "dtype")];
        self.product(false, of(Matrix::A, "atype"), of(Matrix::B, "btype"), sums);
        Some(())
    }

    fn wgmma(&mut self, shape: Shape) -> Option<()> {
        let ([_, n, k], is_sparse) = (layouts::dimensions(shape), self.has("sp"));
        let [atype, dtype] = [self.modifier::<Type>("atype")?, self.modifier("dtype")?];
        self.page.text(
            "These are the first 16 rows. Each further warp of the warpgroup has the next 16.",
        );
        let kept = if is_sparse { "What A keeps" } else { "A" };
        let a = layouts::left(atype.bits(), 16, k >> u32::from(is_sparse));
        self.fragment(&format!("{kept}, if it is in registers"), a);
        self.fragment("D", layouts::accumulator(dtype.bits(), 16, n.min(16)));
        if n > 16 {
            self.page.text("Each further 8 columns take the next 4 elements of each lane.");
        }
        if is_sparse {
            let title =
                "`sp_meta`, of which `sp_sel` picks as many columns as a row of A has chunks";
            self.grid(title, layouts::metadata(atype.bits()), 1);
        }
        Some(())
    }

    fn product(&mut self, is_sparse: bool, a: Fragment, b: Fragment, [c, d]: [Fragment; 2]) {
        self.fragment(if is_sparse { "What A keeps" } else { "A" }, a);
        self.fragment("B, transposed", b.transposed());
        if (0..d.elements()).all(|it| c.place(0, it) == d.place(0, it)) {
            self.fragment("C and D", d);
        } else {
            self.fragment("C", c);
            self.fragment("D", d);
        }
    }

    /// Neighbours in a lane share a cell, and what is still too wide is drawn on its side.
    fn fragment(&mut self, title: &str, fragment: Fragment) {
        let mut run = 1;
        while run < fragment.elements() && fragment.place(0, run) == [0, run] {
            run *= 2;
        }
        match fragment.size()[1] / run {
            ..=WIDTH => self.grid(title, fragment, run),
            _ => self.fragment(&format!("{title}, transposed"), fragment.transposed()),
        }
    }

    fn grid(&mut self, title: &str, fragment: Fragment, run: u32) {
        let each = if run > 1 {
            format!("; a cell is the first of {run} elements")
        } else {
            String::new()
        };
        let [rows, columns] = fragment.size();
        self.page.text(format!("{title} ({rows} by {columns}{each}):"));
        self.page.drawing(grid(fragment.elements(), run, |lane, it| fragment.place(lane, it)));
    }

    fn tensor_memory(&mut self) -> Option<()> {
        let (shape, count): (TmemShape, Repeat) = (self.modifier("shape")?, self.modifier("num")?);
        let place = |thread, register| {
            let cell = tensor_memory::transferred(shape, thread, register);
            [cell.lane, cell.column]
        };
        // One repetition has as many registers as it takes to get to the next columns.
        let once = (1..).find(|&it| place(0, it)[1] > place(LANES - 1, it - 1)[1])?;
        let all = once * layouts::count(count);
        let shown = (1..=all).take_while(|&it| place(LANES - 1, it - 1)[1] < WIDTH).last()?;
        self.page.text(
            "The lanes and columns of tensor memory, from the address on, where `5:2` is register 2 of thread 5:",
        );
        self.page.drawing(grid(shown, 1, place));
        let notes = [
            (shown < all, "Further registers go on in the same way."),
            (
                shape == TmemShape::Lanes16Bits32Twice,
                "The threads from 16 on have the same, `half_split_offset` columns further.",
            ),
            (
                self.has("pack::16b") || self.has("unpack::16b"),
                "Each column here stands for two, which have 16 bits of the register each.",
            ),
        ];
        self.page.list(notes.iter().filter(|it| it.0).map(|it| it.1.to_owned()).collect());
        Some(())
    }
}

/// A cell for each `run` columns, which names the first lane and element that are there.
fn grid(elements: u32, run: u32, place: impl Fn(u32, u32) -> [u32; 2]) -> String {
    let mut rows: Vec<Vec<String>> = vec![vec![String::new()]];
    for (lane, element) in (0..LANES * elements).rev().map(|it| (it / elements, it % elements)) {
        let [row, column] = place(lane, element);
        let cells = [
            (0, column / run + 1, column.to_string()),
            (row + 1, 0, row.to_string()),
            (row + 1, column / run + 1, format!("{lane}:{element}")),
        ];
        for (row, column, text) in cells {
            let (row, column) = (row as usize, column as usize);
            rows.resize(rows.len().max(row + 1), Vec::new());
            let len = rows[row].len().max(column + 1);
            rows[row].resize(len, String::new());
            rows[row][column] = text;
        }
    }
    let width = rows.iter().flatten().map(String::len).max().unwrap_or(0);
    let line = |cells: &Vec<String>| {
        format!(
            "{:>3} {}",
            cells[0],
            join(cells[1..].iter().map(|it| format!("{it:>width$}")), " ")
        )
    };
    join(rows.iter().map(line), "\n")
}
