/* Printed by tools/fit_polynomials.py. An error is that which the fit adds to the function's
 * result, in units of eps / 2. */
#ifndef SN_IR_MATH_COEFFICIENTS_H
#define SN_IR_MATH_COEFFICIENTS_H

#include "ir/math/polynomial.h"

/* (exp(r) - 1 - r) / r^2 */
static const SnFit sn_fit_exp = {
    /* Error 0.034. */
    .f64 = {.count = 10,
            .coefficients = {0x1.000000000000ap-1, 0x1.55555555554fcp-3, 0x1.555555555063dp-5,
                             0x1.1111111127381p-7, 0x1.6c16c184a468cp-10, 0x1.a01a012d5dd14p-13,
                             0x1.a01998c1884fep-16, 0x1.71df1dbac932p-19, 0x1.28aea6f37c2d1p-22,
                             0x1.ad8d29ce67f0dp-26}},
    /* Error 0.054. */
    .f32 = {.count = 5,
            .coefficients = {0x1.fffffcp-2, 0x1.555492p-3, 0x1.5558cp-5, 0x1.1239ep-7,
                             0x1.6a3d7ap-10}},
};

/* (sin(r) - r) / r^3, in r^2 */
static const SnFit sn_fit_sin = {
    /* Error 0.034. */
    .f64 = {.count = 6,
            .coefficients = {-0x1.5555555555548p-3, 0x1.111111110f738p-7, -0x1.a01a019beabb5p-13,
                             0x1.71de3556eb72dp-19, -0x1.ae5e4d19b58cap-26, 0x1.5d8bd7fd261aap-33}},
    /* Error 0.076. */
    .f32 = {.count = 3, .coefficients = {-0x1.555544p-3, 0x1.1106aep-7, -0x1.990f92p-13}},
};

/* (cos(r) - 1) / r^2, in r^2 */
static const SnFit sn_fit_cos = {
    /* Error 0.00055. */
    .f64 = {.count = 7,
            .coefficients = {-0x1p-1, 0x1.555555555554ap-5, -0x1.6c16c16c14e01p-10,
                             0x1.a01a019c5c63ap-16, -0x1.27e4f7cd59bd1p-22, 0x1.1ee9c355dcda1p-29,
                             -0x1.8f99de6a2d059p-37}},
    /* Error 0.0033. */
    .f32 = {.count = 4, .coefficients = {-0x1p-1, 0x1.555546p-5, -0x1.6c09cep-10, 0x1.9941eep-16}},
};

/* (sin(r) - r) / r^3, in r^2, for half a turn */
static const SnFit sn_fit_wide_sin = {
    /* Error 0.13. */
    .f32 = {.count = 4,
            .coefficients = {-0x1.55554ap-3, 0x1.110e88p-7, -0x1.9f61c6p-13, 0x1.5cefdp-19}},
};

/* (log(1 + f) - f) / f^2 */
static const SnFit sn_fit_log = {
    /* Error 0.07. */
    .f32 = {.count = 9,
            .coefficients = {-0x1.fffff8p-2, 0x1.55555p-2, -0x1.000432p-2, 0x1.99a416p-3,
                             -0x1.5425cp-3, 0x1.226e6ep-3, -0x1.0f405p-3, 0x1.085db6p-3,
                             -0x1.383b8p-4}},
};

/* (2 atanh(s) - 2 s) / s^3, in s^2 */
static const SnFit sn_fit_log_quotient = {
    /* Error 0.011. */
    .f64 = {.count = 7,
            .coefficients = {0x1.5555555555592p-1, 0x1.999999997fee1p-2, 0x1.24924941e68f4p-2,
                             0x1.c71c520eb988bp-3, 0x1.74663e4e1e17ep-3, 0x1.39a1c00cd81a4p-3,
                             0x1.2f058387f29afp-3}},
};

/* (2 atanh(u / 2) - u - u^3 / 12) / u^5, in u^2 */
static const SnFit sn_fit_power_log = {
    /* Error 0.0001. */
    .f64 = {.count = 7,
            .coefficients = {0x1.9999999999b31p-7, 0x1.2492492457b8ap-9, 0x1.c71c722d8f69cp-12,
                             0x1.745ce9d51abb9p-14, 0x1.3b1eeea834d16p-16, 0x1.0f7fab7e2b34ap-18,
                             0x1.0e44f8950896cp-20}},
    /* Error 0.00014. */
    .f32 = {.count = 3, .coefficients = {0x1.999ap-7, 0x1.24528p-9, 0x1.dfa11ep-12}},
};

/* erf(x) / x - 1, in x^2 */
static const SnFit sn_fit_erf_near = {
    /* Error 0.099. */
    .f64 = {.count = 12,
            .coefficients = {0x1.06eba8214db69p-3, -0x1.812746b037a2bp-2, 0x1.ce2f21a0461f5p-4,
                             -0x1.b82ce31394ae1p-6, 0x1.565bcd38ff2fdp-8, -0x1.c02dbbe26a66dp-11,
                             0x1.f9a40f04164efp-14, -0x1.f4e35bbb901cep-17, 0x1.bab03b96689f8p-20,
                             -0x1.6506f2a542eaap-23, 0x1.12277f3c60de3p-26,
                             -0x1.6538bb93f4eadp-30}},
    /* Error 0.014. */
    .f32 = {.count = 7,
            .coefficients = {0x1.06eba8p-3, -0x1.81274p-2, 0x1.ce2d5ap-4, -0x1.b7ff38p-6,
                             0x1.542c6ap-8, -0x1.a491cp-11, 0x1.48ed6ep-14}},
};

/* erf(x) */
static const SnFit sn_fit_erf_middle = {
    /* Error 0.037. */
    .f64 = {.low = 0.875,
            .high = 2.5,
            .centre = 0x1.b01ap+0,
            .count = 22,
            .coefficients = {0x1.f74dd3efde2dep-1,  0x1.0b9db0ca748ddp-4,   -0x1.c3b5485999439p-4,
                             0x1.a315f6bce0f43p-4,  -0x1.963c1b08b76e1p-5,  0x1.6d24bd8dc354dp-9,
                             0x1.7df4ec194a3ddp-7,  -0x1.9bdf18d4b680fp-8,  0x1.434ef648b4979p-13,
                             0x1.312f92d58f057p-10, -0x1.b8d620ecc66c6p-12, -0x1.01e0e1cfb1823p-14,
                             0x1.53b8daee14b17p-14, -0x1.9ecc1cb3f6956p-17, -0x1.0270c4c78f13ep-17,
                             0x1.b60520e108ae1p-19, 0x1.cb70015d9ff8bp-23,  -0x1.af63bde5e9d75p-22,
                             0x1.a0ca837dfbb71p-25, 0x1.0722bd717884cp-25,  -0x1.dad1b2baae6c8p-28,
                             -0x1.59185e2a75815p-30}},
    /* Error 0.052. */
    .f32 = {.low = 0.875,
            .high = 2.25,
            .centre = 0x1.904ep+0,
            .count = 11,
            .coefficients = {0x1.f22beap-1, 0x1.90c88ap-4, -0x1.3959b8p-3, 0x1.03dca6p-3,
                             -0x1.8ae42ep-5, -0x1.0419dap-7, 0x1.167b06p-6, -0x1.6e7954p-8,
                             -0x1.82ce8ep-10, 0x1.64b474p-10, -0x1.12bdf2p-13}},
};

/* erf(x) */
static const SnFit sn_fit_erf_far = {
    /* Error 0.01. */
    .f64 = {.low = 2.5,
            .high = 6,
            .centre = 0x1.10068p+2,
            .count = 29,
            .coefficients = {0x1.fffffff0289aep-1,   0x1.146afeb1e9e21p-26,  -0x1.25b8b354f7432p-24,
                             0x1.94a07a3f11f7cp-23,  -0x1.957ab90083bd5p-22, 0x1.3a57b762e8601p-21,
                             -0x1.874be09283c18p-21, 0x1.9058b0f3ed353p-21,  -0x1.558efef0a9a1p-21,
                             0x1.e98953db5f6b4p-22,  -0x1.26b3a8b2ccb56p-22, 0x1.274708c0b45f4p-23,
                             -0x1.df7b9e7c99dap-25,  0x1.25f50dd0adb0fp-26,  -0x1.a04732771836ap-29,
                             -0x1.bb0ad01c553adp-32, 0x1.37fcf54d0a4bep-31,  -0x1.065980118d3fp-32,
                             0x1.d4db376562191p-35,  -0x1.203990e3efa11p-41, -0x1.52de86691987fp-38,
                             0x1.2d128c338c775p-39,  -0x1.d35cbff1f8536p-42, -0x1.138c41048931dp-44,
                             0x1.f8781f6c9a71ap-45,  -0x1.22b3848d753acp-47, -0x1.e68169f49e623p-50,
                             0x1.11e6e27c752cbp-51,  -0x1.933deb61e1009p-57}},
    /* Error 0.027. */
    .f32 = {.low = 2.25,
            .high = 4,
            .centre = 0x1.901f8p+1,
            .count = 11,
            .coefficients = {0x1.fffeb6p-1, 0x1.0deac4p-14, -0x1.a5ed92p-13, 0x1.a1b6b4p-12,
                             -0x1.231c1p-11, 0x1.2b3e24p-11, -0x1.d60156p-12, 0x1.21e096p-12,
                             -0x1.e86e88p-14, 0x1.7fa18ap-17, 0x1.49c1cp-17}},
};

/* 1 / erfcx(x) - sqrt(pi) x - 5/8, in (x - 13/16) / (x + 3) */
static const SnFit sn_fit_erfc = {
    /* Error 0.034. */
    .f64 = {.count = 23,
            .coefficients = {-0x1.423f6b8a3caa5p-9, -0x1.3bbf5d269384p+0,  0x1.6212781d92f04p-1,
                             0x1.087b85ea81f2ap-2,  -0x1.d7ad94eb31562p-2, -0x1.f3ab3e399498p-4,
                             0x1.66c758a1a99d3p-2,  0x1.6ae2dd32c8efap-4,  -0x1.19fd2d76adfbcp-2,
                             -0x1.51f4aec208a07p-4, 0x1.b815823440f57p-3,  0x1.51b991b843d39p-4,
                             -0x1.4a09175e81706p-3, -0x1.910bcf6881729p-4, 0x1.929c367bff58ap-3,
                             -0x1.4932592f64ee3p-3, 0x1.c58a674a43062p-2,  -0x1.dcc00da4a5e34p-1,
                             0x1.12a4742cfb728p+0,  -0x1.7d4239c437195p-1, 0x1.45b4ef0de1fafp-2,
                             -0x1.3fe82f5220fa1p-4, 0x1.17613e95b0795p-7}},
    /* Error 0.07. */
    .f32 = {.count = 10,
            .coefficients = {-0x1.423f44p-9, -0x1.3bbf62p+0, 0x1.6211f2p-1, 0x1.0893aep-2,
                             -0x1.d7941cp-2, -0x1.088228p-3, 0x1.8f720ap-2, 0x1.45a5fcp-7,
                             -0x1.19d568p-2, 0x1.0438dp-3}},
};

/* (tanh(x) - x) / x^3, in x^2 */
static const SnFit sn_fit_tanh_near = {
    /* Error 0.092. */
    .f64 = {.count = 11,
            .coefficients = {-0x1.55555555554ffp-2, 0x1.111111110aca5p-3, -0x1.ba1ba1b504e0bp-5,
                             0x1.664f477aa619fp-6, -0x1.226e16276e6e6p-7, 0x1.d6cf27908756bp-9,
                             -0x1.7d689ebb9d625p-10, 0x1.3365f8d7d3f7fp-11, -0x1.df54bb3f177fep-13,
                             0x1.438f95db3bac9p-14, -0x1.0da45f645bbe3p-16}},
    /* Error 0.076. */
    .f32 = {.count = 5,
            .coefficients = {-0x1.555532p-2, 0x1.1106fcp-3, -0x1.b836f4p-5, 0x1.5203f4p-6,
                             -0x1.7547e2p-8}},
};

/* tanh(x) */
static const SnFit sn_fit_tanh_middle = {
    /* Error 0.02. */
    .f64 = {.low = 0.625,
            .high = 1.5,
            .centre = 0x1.0fdp+0,
            .count = 19,
            .coefficients = {0x1.929b14e989808p-1, 0x1.86d4946037a68p-2, -0x1.335349d109529p-2,
                             0x1.bd8a7c6555f9ep-4, 0x1.db5d990999449p-7, -0x1.40fefbe255ec8p-5,
                             0x1.3c53286228586p-6, -0x1.0be8c003c177bp-11, -0x1.4cadb1831ca3ep-8,
                             0x1.9bcda8afc6e8bp-9, -0x1.d12b98cd0217fp-12, -0x1.40d929886a981p-11,
                             0x1.fc83cea204e0fp-12, -0x1.e87bea7a3efd1p-14, -0x1.16830d36daee4p-14,
                             0x1.30d554d10e1aap-14, -0x1.863ef373c5de8p-16, -0x1.3360f5579ee1p-17,
                             0x1.343775710c5e9p-17}},
    /* Error 0.11. */
    .f32 = {.low = 0.625,
            .high = 1.5,
            .centre = 0x1.101dp+0,
            .count = 9,
            .coefficients = {0x1.92d5cep-1, 0x1.861bcap-2, -0x1.32eebep-2, 0x1.bddb04p-4,
                             0x1.d3c83cp-7, -0x1.4153b6p-5, 0x1.3caa5p-6, 0x1.729bfcp-11,
                             -0x1.55076p-8}},
};

/* (atan(u) - u) / u^3, in u^2 */
static const SnFit sn_fit_atan = {
    /* Error 0.036. */
    .f64 = {.count = 12,
            .coefficients = {-0x1.5555555555516p-2, 0x1.9999999991141p-3, -0x1.249249215ddcbp-3,
                             0x1.c71c7090e6722p-4, -0x1.745cf4cafc66ap-4, 0x1.3b113dbdb6ad1p-4,
                             -0x1.10f31efaa3ba2p-4, 0x1.dfe976042508ap-5, -0x1.a3985d7653cdap-5,
                             0x1.56f5ac5213c57p-5, -0x1.c17f7a07a3ca6p-6, 0x1.4b838bb61f4a7p-7}},
    /* Error 0.091. */
    .f32 = {.count = 5,
            .coefficients = {-0x1.555512p-2, 0x1.997b18p-3, -0x1.224b36p-3, 0x1.a00f4ep-4,
                             -0x1.a429e2p-5}},
};

/* -2 log(1 + f) / f */
static const SnFit sn_fit_normal_log = {
    /* Error 16. */
    .f64 = {.count = 18,
            .coefficients = {-0x1.ffffffffffffp+0, 0x1.ffffffffffeb8p-1, -0x1.555555555f9p-1,
                             0x1.000000002c7abp-1, -0x1.99999988667d1p-2, 0x1.55555517fde8cp-2,
                             -0x1.24924e975d9eap-2, 0x1.00001369309a6p-2, -0x1.c71acaa7bdd5ep-3,
                             0x1.999327864449dp-3, -0x1.747de025ecc83p-3, 0x1.55ecd34c40382p-3,
                             -0x1.39e76f9f72fdap-3, 0x1.1cf3b6b991132p-3, -0x1.126558c57b659p-3,
                             0x1.3040f824ad8e2p-3, -0x1.224fa6b2f5611p-3, 0x1.115b91e21631fp-4}},
    /* Error 19. */
    .f32 = {.count = 7,
            .coefficients = {-0x1.00001p+1, 0x1.000174p+0, -0x1.55244p-1, 0x1.fe2796p-2,
                             -0x1.a3be4ap-2, 0x1.7e4a62p-2, -0x1.e7562p-3}},
};

/* sin(pi t) / t, in t^2 */
static const SnFit sn_fit_normal_sin = {
    /* Error 1.6. */
    .f64 = {.count = 8,
            .coefficients = {0x1.921fb54442d17p+1, -0x1.4abbce625bd28p+2, 0x1.466bc6774f3f9p+1,
                             -0x1.32d2cce0c9be1p-1, 0x1.507832066014bp-4, -0x1.e30609d1b8ad5p-8,
                             0x1.e897faac8d51dp-12, -0x1.62043f9117f84p-16}},
    /* Error 16. */
    .f32 = {.count = 4,
            .coefficients = {0x1.921f9cp+1, -0x1.4ab62p+2, 0x1.459468p+1, -0x1.1de236p-1}},
};

/* cos(pi t), in t^2 */
static const SnFit sn_fit_normal_cos = {
    /* Error 17. */
    .f64 = {.count = 8,
            .coefficients = {0x1.fffffffffffefp-1, -0x1.3bd3cc9be418bp+2, 0x1.03c1f0819eddp+2,
                             -0x1.55d3c7d85c9d4p+0, 0x1.e1f500e830a61p-3, -0x1.a6d0715e179ffp-6,
                             0x1.f961487d257efp-10, -0x1.a52f6102eae39p-14}},
    /* Error 1. */
    .f32 = {.count = 5,
            .coefficients = {0x1.fffffep-1, -0x1.3bd39ep+2, 0x1.03bc5cp+2, -0x1.54e3p+0,
                             0x1.c09cc2p-3}},
};

#endif
