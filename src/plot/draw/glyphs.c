#include "plot/draw/glyphs.h"

#include "base/context.h"

#include <sinter/figure.h>
#include <string.h>
#include <utf8proc.h>

enum {
    GREEK_FIRST = 0x391,
    GREEK_LAST = 0x3C9,
};

/* In thousandths of an em, from the blank to the tilde: Helvetica, its bold, Times, its bold, and
 * its italic. Arial and the Liberation fonts have the same widths. */
static const uint16_t ascii_widths[][95] = {
    {278,  278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
     556,  556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
     1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
     667,  778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
     333,  556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
     556,  556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584},
    {278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
     556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
     611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
     667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
     278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584},
    {250, 333, 408, 500, 500, 833, 778, 180, 333, 333, 500, 564, 250, 333, 250, 278, 500, 500, 500,
     500, 500, 500, 500, 500, 500, 500, 278, 278, 564, 564, 564, 444, 921, 722, 667, 667, 722, 611,
     556, 722, 722, 333, 389, 722, 611, 889, 722, 722, 556, 722, 667, 556, 611, 722, 722, 944, 722,
     722, 611, 333, 278, 333, 469, 500, 333, 444, 500, 444, 500, 444, 333, 500, 500, 278, 278, 500,
     278, 778, 500, 500, 500, 500, 333, 389, 278, 500, 500, 722, 500, 500, 444, 480, 200, 480, 541},
    {250, 333, 555, 500, 500, 1000, 833, 278,  333, 333, 500, 570, 250, 333, 250, 278,
     500, 500, 500, 500, 500, 500,  500, 500,  500, 500, 333, 333, 570, 570, 570, 500,
     930, 722, 667, 722, 722, 667,  611, 778,  778, 389, 500, 778, 667, 944, 722, 778,
     611, 778, 722, 556, 667, 722,  722, 1000, 722, 722, 667, 333, 278, 333, 581, 500,
     333, 500, 556, 444, 556, 444,  333, 500,  556, 278, 333, 556, 278, 833, 556, 500,
     556, 556, 444, 389, 333, 556,  500, 722,  500, 500, 444, 394, 220, 394, 520},
    {250, 333, 420, 500, 500, 833, 778, 214, 333, 333, 500, 675, 250, 333, 250, 278, 500, 500, 500,
     500, 500, 500, 500, 500, 500, 500, 333, 333, 675, 675, 675, 500, 920, 611, 611, 667, 722, 611,
     611, 722, 722, 333, 444, 667, 556, 833, 667, 722, 611, 722, 611, 500, 556, 722, 611, 833, 611,
     556, 556, 389, 278, 389, 422, 500, 333, 500, 500, 444, 500, 444, 278, 500, 500, 278, 278, 444,
     278, 722, 500, 500, 500, 500, 389, 389, 278, 500, 444, 667, 444, 444, 389, 400, 275, 400, 541},
};

/* Of Helvetica, and of the italic of Times. */
static const uint16_t greek_widths[][GREEK_LAST - GREEK_FIRST + 1] = {
    {667, 667, 551, 668, 667, 611, 722, 778, 278, 667, 668, 833, 722, 650, 778, 722, 667, 365, 618,
     611, 667, 798, 667, 835, 748, 278, 667, 578, 446, 556, 222, 547, 578, 575, 500, 557, 446, 441,
     556, 556, 222, 500, 500, 576, 500, 448, 556, 690, 569, 482, 617, 395, 547, 648, 525, 713, 781},
    {611, 611, 569, 587, 611, 556, 722, 722, 333, 667, 604, 833, 667, 639, 722, 722, 611, 365, 594,
     556, 556, 761, 611, 703, 723, 333, 556, 525, 394, 496, 278, 459, 525, 498, 394, 465, 394, 405,
     496, 491, 278, 480, 433, 502, 444, 428, 500, 501, 480, 406, 493, 358, 459, 553, 440, 621, 706},
};

/* Each command, then its character. */
static const char symbols[] =
    "alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι "
    "kappa κ lambda λ mu μ nu ν xi ξ o ο pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς tau τ "
    "upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π "
    "Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω leq ≤ le ≤ geq ≥ ge ≥ neq ≠ ne ≠ approx ≈ sim ∼ "
    "simeq ≃ cong ≅ equiv ≡ propto ∝ ll ≪ gg ≫ pm ± mp ∓ times × div ÷ cdot · ast ∗ star ⋆ "
    "circ ∘ degree ° bullet • infty ∞ partial ∂ nabla ∇ int ∫ oint ∮ sum ∑ prod ∏ surd √ "
    "forall ∀ exists ∃ in ∈ notin ∉ ni ∋ subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇ cap ∩ cup ∪ "
    "wedge ∧ vee ∨ neg ¬ emptyset ∅ oslash ⊘ oplus ⊕ otimes ⊗ odot ⊙ perp ⊥ top ⊤ angle ∠ "
    "leftarrow ← gets ← rightarrow → to → mapsto ↦ uparrow ↑ downarrow ↓ leftrightarrow ↔ "
    "Leftarrow ⇐ Rightarrow ⇒ Leftrightarrow ⇔ langle ⟨ rangle ⟩ lfloor ⌊ rfloor ⌋ lceil ⌈ "
    "rceil ⌉ mid | vert | lvert | rvert | Vert ‖ lVert ‖ rVert ‖ parallel ∥ prime ′ ldots … "
    "dots … cdots ⋯ aleph ℵ wp ℘ Re ℜ Im ℑ ell ℓ hbar ħ AA Å dagger † copyright © clubsuit ♣ "
    "diamondsuit ♦ heartsuit ♥ spadesuit ♠ backslash \\ ";

static int32_t decode(const char *text) {
    int32_t character = 0;
    utf8proc_iterate((const uint8_t *)text, -1, &character);
    return character;
}

int32_t sn_glyph_named(const char *name, size_t length) {
    for (const char *at = symbols; *at;) {
        const char *character = strchr(at, ' ') + 1;
        if ((size_t)(character - at) == length + 1 && strncmp(at, name, length) == 0) {
            return decode(character);
        }
        at = strchr(character, ' ') + 1;
    }
    return 0;
}

bool sn_glyph_is_among(int32_t character, const char *characters) {
    char bytes[5] = {0};
    utf8proc_encode_char(character, (uint8_t *)bytes);
    return strstr(characters, bytes);
}

static double symbol_width(int32_t character) {
    static const struct {
        const char *characters;
        double width;
    } groups[] = {
        {"′·‘’", 0.28}, {"∫⟨⟩⌊⌋⌈⌉°•²³¹“”", 0.4}, {"±×÷−≤≥≠≈∂√–ϕϑµ‖ℓħ", 0.58},
        {"∞∑∇", 0.71},  {"←→↔…⋯—", 1},
    };
    for (size_t i = 0; i < SN_COUNT_OF(groups); i++) {
        if (sn_glyph_is_among(character, groups[i].characters)) {
            return groups[i].width;
        }
    }
    int columns = utf8proc_charwidth(character);
    if (columns != 1) {
        return columns / 2.0;
    }
    if (character >= 0x2000) {
        return 0.84;
    }
    return utf8proc_isupper(character) ? 0.72 : 0.56;
}

double sn_glyph_width(int32_t character, uint32_t flags) {
    bool is_serif = flags & SN_MARK_SERIF;
    bool is_bold = flags & SN_MARK_BOLD;
    if (flags & SN_MARK_MONOSPACE) {
        return character < 0x2000 ? 0.6 : symbol_width(character);
    }
    if (character >= ' ' && character <= '~') {
        int font = is_serif && !is_bold && (flags & SN_MARK_ITALIC) ? 4 : 2 * is_serif + is_bold;
        return ascii_widths[font][character - ' '] / 1000.0;
    }
    if (character >= GREEK_FIRST && character <= GREEK_LAST) {
        return greek_widths[is_serif][character - GREEK_FIRST] * (is_bold ? 1.07 : 1) / 1000;
    }
    return symbol_width(character);
}
